// The result and the players' reports: the reader's own at the top of the page, and the others' further down.

/** @import { Review } from "coach" */
import { el, fill } from "../lib/dom.js";

const KEY =
  "Moves are judged on what the player could see. A point is 1% more chance of losing the round than the expert takes. Estimates are marked ~, and other costs are exact against the solved strategy.";

/**
 * @param {Review} review
 * @param {HTMLElement[]} cards one for each seat
 * @param {(reader: number | null) => void} onpick
 */
export function reports(review, cards, onpick) {
  /** @type {HTMLSelectElement} */
  const picker = el(
    "select",
    { class: "grow", onchange: () => onpick(picker.value ? Number(picker.value) : null) },
    new Option("Everyone", ""),
    ...review.players.map(({ name }, seat) => new Option(name, String(seat))),
  );
  const summary = el(
    "div",
    { class: "summary stack" },
    el("h2", {}, review.result || "An unfinished game"),
    el("p", { class: "muted" }, `${review.title}: ${review.rules}`),
    review.notice && el("p", { class: "problem" }, review.notice),
    el("label", { class: "row" }, "Review for", picker),
  );
  const own = el("div", { class: "own-report" }, summary);
  const others = el("div", { class: "reports" });
  return {
    own,
    others,
    /** @param {number | null} reader */
    show(reader) {
      picker.value = String(reader ?? "");
      fill(others, ...cards, el("p", { class: "muted key" }, KEY));
      if (reader !== null) own.append(cards[reader]);
    },
  };
}
