// Whether it is still the game that answers at this address. While the game is off, another account on the
// computer can take its port, and must not be sent the token.

/** @param {Uint8Array} bytes */
const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * It throws if nothing answers.
 * @param {string} token
 * @param {AbortSignal} signal
 */
export async function knowsToken(token, signal) {
  // A phone's browser has no `subtle` over plain HTTP, where the network can read the token anyway.
  if (!isSecureContext) return true;
  const nonce = hex(crypto.getRandomValues(new Uint8Array(16)));
  const { headers } = await fetch("/", { headers: { "Proof-Nonce": nonce }, signal });
  const encoder = new TextEncoder();
  const key = await crypto.subtle.importKey("raw", encoder.encode(token), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  const proof = await crypto.subtle.sign("HMAC", key, encoder.encode(`${location.host} ${nonce}`));
  return Boolean(headers.get("Proof")?.includes(hex(new Uint8Array(proof))));
}
