// The game's course, with each error's cost beneath it. Dragging across it steps through the moves.

/** @import { Review } from "coach" */
/** @import { Step } from "./steps.js" */
import { el, measured } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { percent } from "./shared.js";
import { isError, scoreOf } from "./steps.js";

/** An error that costs this much fills its strip. */
const TALLEST = 0.4;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Element[]} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {Review} review
 * @param {Step[]} steps
 * @param {(index: number) => void} go
 */
export function chart(review, steps, go) {
  // A move is one unit wide, and the plot is one high.
  const starts = steps.filter((step) => step.at === 0);
  const edges = [...starts.map((step) => step.index), steps.length];
  /** A path through a height for the start, and then for each round's end. @param {number[]} heights */
  const line = (heights) => `M${heights.map((height, at) => `${edges[at]} ${1 - height}`).join("L")}`;
  const plot = review.rounds.every((round) => round.outlook)
    ? outlook(review, line, steps.length)
    : scores(review, line);
  const spaced = starts.filter((_, at) => at % Math.ceil(starts.length / 10) === 0);
  /** @type {(element: HTMLElement, index: number) => HTMLElement} */
  const placed = (element, index) => measured(element, { x: index / steps.length });
  const costs = steps
    .filter(({ move }) => isError(move))
    .map(({ index, move }) => {
      const bar = el("span", { class: "cost", "data-grade": move.judgement?.grade, "data-seat": move.seat });
      return measured(placed(bar, index + 0.5), { p: Math.min(1, (move.judgement?.cost ?? 0) / TALLEST) });
    });
  const values = review.players.map(() => el("b"));
  const legend = review.players.map(({ name }, seat) =>
    el("li", { "data-seat": seat }, el("span", { class: "name" }, name), values[seat]),
  );
  const cursor = el("span", { class: "cursor" });
  /** @type {HTMLInputElement} */
  const slider = el("input", {
    type: "range",
    min: 0,
    max: steps.length - 1,
    "aria-label": say("review-move"),
    oninput: () => go(slider.valueAsNumber),
  });
  const rules = shape("path", { class: "rules", d: spaced.map((step) => `M${step.index} 0V1`).join("") });
  const element = el(
    "section",
    { class: "course card", "aria-label": say("review-chart") },
    el("div", { class: "row" }, el("h2", { class: "grow" }, plot.title), el("ul", { class: "legend" }, ...legend)),
    el(
      "div",
      { class: "plot" },
      el("div", { class: "scale", "aria-hidden": "true" }, ...plot.scale.map((mark) => el("span", {}, mark))),
      measured(
        el(
          "div",
          { class: "area" },
          shape(
            "svg",
            { viewBox: `0 0 ${steps.length} 1`, preserveAspectRatio: "none", "aria-hidden": "true" },
            rules,
            ...plot.shapes,
          ),
          el("div", { class: "costs" }, ...costs),
          el(
            "div",
            { class: "numbers", "aria-hidden": "true" },
            ...spaced.map((step) => placed(el("span", {}, String(step.number)), step.index)),
          ),
          cursor,
          slider,
        ),
        { moves: steps.length },
      ),
    ),
  );
  return {
    element,
    /** @param {number} index */
    mark(index) {
      placed(cursor, index + 0.5);
      slider.valueAsNumber = index;
      slider.ariaValueText = say("review-chart-position", {
        number: steps[index].number,
        sentence: steps[index].move.sentence,
      });
      for (const [seat, value] of values.entries()) value.textContent = plot.value(steps[index], seat);
    },
  };
}

/**
 * In a solved game for two: each player's chance of winning it, one from the bottom and one from the top.
 * @param {Review} review
 * @param {(heights: number[]) => string} line
 * @param {number} width
 */
function outlook(review, line, width) {
  const path = line([review.rounds[0].outlook?.[0] ?? 0.5, ...review.rounds.map((round) => round.outlook?.[1] ?? 0.5)]);
  return {
    title: say("review-chart-chances"),
    scale: ["100%", "50%", "0%"],
    /** @type {(step: Step, seat: number) => string} */
    value: ({ round }, seat) => percent(Math.abs(seat - (round.outlook?.[0] ?? 0.5))),
    shapes: [
      shape("path", { class: "share", "data-seat": 0, d: `${path}L${width} 1H0Z` }),
      shape("path", { class: "share", "data-seat": 1, d: `${path}L${width} 0H0Z` }),
      shape("path", { class: "rules", d: `M0 0.5H${width}` }),
      shape("path", { class: "line", d: path }),
    ],
  };
}

/**
 * @param {Review} review
 * @param {(heights: number[]) => string} line
 */
function scores(review, line) {
  const history = [review.rounds[0].before, ...review.rounds.map((round) => round.after)];
  const [low, high] = history
    .flat()
    .reduce(([low, high], score) => [Math.min(low, score), Math.max(high, score)], [0, 1]);
  const seats = review.players.length;
  const shapes = review.players.map((_, seat) => {
    const out = review.money ? -1 : history.findIndex((scores) => scores[seat] === 0);
    // Level scores run side by side, so that no line hides another.
    const height = (/** @type {number[]} */ scores) =>
      (0.88 * (scores[seat] - low)) / (high - low) + 0.06 + (seats / 2 - seat - 0.5) * Math.min(0.025, 0.12 / seats);
    return shape("path", {
      class: "line",
      "data-seat": seat,
      d: line(history.slice(0, out < 0 ? undefined : out + 1).map(height)),
    });
  });
  return {
    title: say("review-chart-scores", { money: review.money, unit: review.unit }),
    scale: [high, low].map((score) => scoreOf(review, score)),
    /** @type {(step: Step, seat: number) => string} */
    value: ({ round }, seat) => scoreOf(review, round.before[seat]),
    shapes,
  };
}
