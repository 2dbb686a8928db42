// The editor's one refusal, which stands just below the control that was refused, and in view with it.

const ID = "editor-refusal";
// What a refusal goes below, where that is more than its control.
const ROWS = "#sea-board, #under-board, #places > *, #spinner > *";

export const refusedControl = () => document.querySelector(`[aria-describedby="${ID}"]`);

export function clearRefusal() {
  const control = refusedControl();
  control?.removeAttribute("aria-invalid");
  control?.removeAttribute("aria-describedby");
  document.getElementById(ID)?.remove();
}

/**
 * It is a new element each time, so that a screen reader tells the same refusal again.
 * @param {HTMLElement} control
 * @param {string} text
 */
export function refuse(control, text) {
  clearRefusal();
  const refusal = Object.assign(document.createElement("p"), { id: ID, className: "fault", role: "alert", textContent: text });
  const row = control.closest(ROWS) ?? control;
  row.after(refusal);
  control.setAttribute("aria-describedby", ID);
  if (control instanceof HTMLInputElement) control.ariaInvalid = "true";
  const [inner, outer] = [control.getBoundingClientRect(), row.getBoundingClientRect()];
  refusal.style.setProperty("--at", `${(100 * (inner.left + inner.width / 2 - outer.left)) / outer.width}%`);
  if (row.id === "sea-board") refusal.style.top = `${(100 * (inner.bottom - outer.top)) / outer.height}%`;
  for (const part of [refusal, control]) part.scrollIntoView({ block: "nearest" });
}
