// The site's one rule against stray input: a control that has just appeared, moved or changed its meaning
// ignores taps and keys for a moment. They were meant for what was there before.
//
// Every way of working a control ends in a click, so a shortcut obeys the rule by calling `click()`.

/** Longer than a double tap, and than it takes to stop a thumb that is on its way. */
const SETTLE_MS = 500;
/** A pressed button and a rising sheet shift by less than this. */
const SHIFT_PX = 16;
/** A dialog is one because a tap beside it closes it. */
const CONTROLS = "a, button, input, select, summary, label, dialog";

/** @typedef {{meaning: string, centre: number[], changedAt: number, movedAt: number}} Sighting */

/** The controls that can be used now. @type {Map<Element, Sighting>} */
let sightings = new Map();
/** The target of the input that is being handled. @type {Node | null} */
let inUse = null;

/** @param {Element} control */
const meaningOf = (control) => `${control.ariaLabel} ${control.textContent} ${control.matches(":disabled")}`;

/** @param {Element} control */
function centreOf(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The dialog that covers everything else, if any is open. */
export const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);

/** @type {(control: Element, now: number) => Sighting} */
function sight(control, now) {
  const meaning = meaningOf(control);
  const centre = centreOf(control);
  const before = sightings.get(control);
  if (!before) return { meaning, centre, changedAt: now, movedAt: now };
  // Someone who works a picker expects the button that plays it to follow.
  const expected = inUse && !control.contains(inUse);
  const changed = meaning !== before.meaning && !expected;
  const moved = centre.some((at, axis) => Math.abs(at - before.centre[axis]) > SHIFT_PX);
  return { meaning, centre, changedAt: changed ? now : before.changedAt, movedAt: moved ? now : before.movedAt };
}

function survey() {
  const dialog = topDialog();
  const reachable = [...document.querySelectorAll(CONTROLS)].filter(
    (control) => (!dialog || dialog.contains(control)) && control.checkVisibility({ visibilityProperty: true }),
  );
  const now = performance.now();
  sightings = new Map(reachable.map((control) => [control, sight(control, now)]));
}

/** Takes in movement that the eye has followed. */
function follow() {
  for (const [control, sighting] of sightings) sighting.centre = centreOf(control);
}

/** @param {MouseEvent} event */
function refuseIfEarly(event) {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  const sighting = control && sightings.get(control);
  if (!sighting) return;
  // A key finds its control wherever that has gone.
  const since = event.detail > 0 ? Math.max(sighting.changedAt, sighting.movedAt) : sighting.changedAt;
  if (event.timeStamp - since >= SETTLE_MS) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {Event} event */
function noteUse({ target }) {
  inUse = target instanceof Node ? target : null;
  setTimeout(() => {
    inUse = null;
  });
}

const first = { capture: true };
// A list of options opens as the button goes down.
addEventListener("mousedown", refuseIfEarly, first);
addEventListener("click", refuseIfEarly, first);
for (const type of ["click", "keydown", "input"]) addEventListener(type, noteUse, first);
for (const type of ["scroll", "transitionend", "animationend"]) addEventListener(type, follow, first);
addEventListener("resize", survey);
new MutationObserver(survey).observe(document.body, {
  subtree: true,
  childList: true,
  attributes: true,
  characterData: true,
});
