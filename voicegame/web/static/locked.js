// For an address with no token or an old one: goes on to the page if this browser has kept a good token.

async function enter() {
  const token = localStorage.getItem("token");
  if (!token) return false;
  const { ok } = await fetch(`/${token}/status`, { signal: AbortSignal.timeout(5000) });
  if (ok) location.replace(`/${token}/${location.pathname.endsWith("/close-up") ? "close-up" : ""}${location.hash}`);
  return ok;
}

document.body.hidden = true;
enter()
  .catch(() => false)
  .then((isEntering) => (document.body.hidden = isEntering));
