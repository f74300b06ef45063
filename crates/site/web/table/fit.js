// Fitting a crowd into the room that a screen has. Names and fonts vary too much to foresee, so it is measured.

/**
 * Tries each way of drawing something in turn, and leaves it in the first that fits, or else the last.
 * @type {<Way>(ways: Way[], draw: (way: Way) => void, fits: () => boolean) => void}
 */
export function firstThatFits(ways, draw, fits) {
  for (const way of ways) {
    draw(way);
    if (fits()) return;
  }
}

/** @param {Element} element */
export const overflows = (element) =>
  element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;

/** Whether any two of these lie over each other. @param {Element[]} elements */
export function collide(elements) {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  /** @type {(a: DOMRect, b: DOMRect) => boolean} */
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return boxes.some((box, index) => boxes.slice(0, index).some((other) => meet(box, other)));
}

/**
 * Lets a region that overflows be scrolled, by keyboard too, and starts it with its most important part in view.
 * @param {HTMLElement} region
 * @param {Element | null} [important]
 */
export function scrollIfFull(region, important) {
  region.classList.remove("scrolls");
  if (!overflows(region)) return region.removeAttribute("tabindex");
  region.classList.add("scrolls");
  region.tabIndex = 0;
  if (!important) return;
  const part = important.getBoundingClientRect();
  const whole = region.getBoundingClientRect();
  region.scrollTop += part.top - whole.top - (whole.height - part.height) / 2;
}
