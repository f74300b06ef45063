// One tap often puts another button under the same thumb. A double tap must not press that one too.

const DOUBLE_TAP_MS = 350;

let lastTap = -Infinity;

/** Wraps the listener of a button that moves the game on. @param {() => unknown} act */
export const deliberate = (act) => (/** @type {Event} */ event) => {
  const tapped = event instanceof UIEvent && event.detail > 0;
  if (tapped && event.timeStamp - lastTap < DOUBLE_TAP_MS) return;
  if (tapped) lastTap = event.timeStamp;
  act();
};
