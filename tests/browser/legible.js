// Measures a screen as an eye would: how large things come out, and whether anything cuts them off or covers them.

/**
 * Runs in the page, and lists what is wrong with every text, die and control at the table. What lies in a region
 * that scrolls may be out of view, unless it matches `inView`.
 */
export async function illegible(inView) {
  const LEAST_TEXT = 12;
  const LEAST_DIE = 14;
  const SLACK = 1.5;
  // Observers are called in the order of their making, so by this one the page has fitted itself.
  await new Promise((resolve) => new ResizeObserver(resolve).observe(document.body));

  const root = document.querySelector("liars-table");
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !element.closest(".unseen");
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const scaleOf = (element) =>
    lineage(element).reduce((product, each) => {
      const { transform, scale } = getComputedStyle(each);
      const { c, d } = new DOMMatrix(transform);
      return product * Math.hypot(c, d) * (scale === "none" ? 1 : Math.min(...scale.split(" ")));
    }, 1);

  const things = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    if (!data.trim() || !shown(element)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const size = Number.parseFloat(getComputedStyle(element).fontSize) * scaleOf(element);
    // A line's box is taller than its letters.
    const letters = ({ x, y, width, height }) => new DOMRect(x, y + (height - size * 0.7) / 2, width, size * 0.7);
    const boxes = () => [...range.getClientRects()].filter(({ width }) => width > 0).map(letters);
    things.push({ element, name: `"${data.trim()}"`, size, least: LEAST_TEXT, boxes });
  }
  for (const element of [...root.querySelectorAll(".die[data-face]:not(.counters *), button, select")].filter(shown)) {
    const boxes = () => [element.getBoundingClientRect()];
    things.push({
      element,
      name: element.className || element.localName,
      size: boxes()[0].height,
      least: LEAST_DIE,
      boxes,
    });
  }

  const within = (box, outer) =>
    box.left > outer.left - SLACK &&
    box.right < outer.right + SLACK &&
    box.top > outer.top - SLACK &&
    box.bottom < outer.bottom + SLACK;
  const scrolls = (element) => /auto/.test(getComputedStyle(element).overflow);
  const bounds = (element) =>
    getComputedStyle(element).overflow !== "visible" || element.matches(".felt, liars-dock, button");
  const paints = (element) =>
    [...element.childNodes].some((node) => node instanceof Text && node.data.trim()) ||
    !/^rgba\(0, 0, 0, 0\) none/.test(getComputedStyle(element).background);

  function faultOf({ element, size, least, boxes }) {
    if (size < least - 0.05) return `is ${size.toFixed(1)} px`;
    const around = lineage(element);
    const scroller = around.find(scrolls);
    for (const box of boxes()) {
      if (scroller && !within(box, scroller.getBoundingClientRect()) && !element.closest(inView)) {
        const { left, right } = scroller.getBoundingClientRect();
        const sideways = getComputedStyle(scroller).overflowX === "auto";
        if (!sideways && (box.left < left - SLACK || box.right > right + SLACK)) return "is cut off at the side";
        if (scroller.tabIndex < 0) return "cannot be scrolled to by keyboard";
        continue;
      }
      if (!within(box, new DOMRect(0, 0, innerWidth, innerHeight))) return "is off the screen";
      // A hint may stand outside the felt that it belongs to.
      const cutter = (element.matches(".advice") ? [element] : around).find(
        (each) => bounds(each) && !within(box, each.getBoundingClientRect()),
      );
      if (cutter) return `is cut off by ${cutter.className || cutter.localName}`;
      for (const along of [0.15, 0.5, 0.85]) {
        const stack = document.elementsFromPoint(box.left + box.width * along, box.top + box.height / 2);
        const above = stack.slice(
          0,
          stack.findIndex((each) => each.contains(element)),
        );
        const cover = above.find((each) => !element.contains(each) && shown(each) && paints(each));
        if (cover) return `is under ${cover.className || cover.localName}`;
      }
    }
  }

  const faults = things.flatMap((thing) => {
    const fault = faultOf(thing);
    const place = thing.element.parentElement.closest("[class]").className;
    return fault ? `${thing.name} in ${place} ${fault}` : [];
  });
  return [...new Set(faults)];
}
