// What the coach says of one move.

/** @import { Judgement, Likelihood, MoveReview, Review } from "coach" */
/** @import { Step } from "./steps.js" */
import { el, measured, unseen } from "../lib/dom.js";
import { movePicture } from "../lib/pieces.js";
import { percent } from "./shared.js";
import { badge, GRADES, points } from "./steps.js";

/**
 * @param {Review} review
 * @param {Step} step
 */
export function verdict(review, { move }) {
  const { judgement } = move;
  const heading = el("h2", {}, move.sentence);
  if (!judgement)
    return [heading, el("p", { class: "muted" }, "Not judged: the record does not show what this player saw.")];
  const cost = points(judgement.cost, judgement.exact);
  return [
    el(
      "div",
      { class: "row headline", "data-grade": judgement.grade },
      badge(judgement.grade),
      el(
        "div",
        { class: "grow" },
        heading,
        el(
          "p",
          { class: "tags" },
          el("b", {}, GRADES[judgement.grade].name),
          cost !== "0" && el("span", {}, `cost ${cost} ${/^~?1$/.test(cost) ? "point" : "points"}`),
          judgement.grade !== "forced" &&
            el("span", { class: "tag" }, judgement.exact ? "exact against perfect play" : "estimate"),
          move.bluff && el("span", { class: "tag bluff" }, "bluff"),
        ),
      ),
    ),
    el("p", {}, judgement.comment),
    judgement.better && el("p", { class: "better" }, judgement.better),
    judgement.grade !== "forced" && candidates(review, move, judgement),
    odds(move),
  ];
}

/** @type {(...titles: string[]) => HTMLElement} */
const columns = (...titles) =>
  el("thead", {}, el("tr", {}, ...titles.map((title) => el("th", { scope: "col" }, title))));

/** How often the expert plays a move: a fact about the expert, and no forecast. @param {number} share */
const frequency = (share) => ({ 0: "never", 1: "always" })[share] ?? percent(share);

/**
 * @param {number | null} chance
 * @param {(chance: number) => string} write
 */
const gauge = (chance, write = percent) =>
  el(
    "td",
    {},
    chance === null
      ? "–"
      : el("span", { class: "gauge" }, measured(el("span", { class: "meter" }), { p: chance }), write(chance)),
  );

/**
 * @param {Review} review
 * @param {MoveReview} move
 * @param {Judgement} judgement
 */
function candidates(review, move, { candidates, exact }) {
  const rows = candidates.map((each) => {
    const played = each.move === move.move;
    return el(
      "tr",
      { class: played && "played" },
      el("th", { scope: "row" }, movePicture(review, each), played && unseen(" (played)")),
      gauge(each.share, frequency),
      el("td", {}, each.chance === null ? "" : percent(each.chance)),
      el("td", {}, points(each.cost, exact)),
    );
  });
  return el(
    "table",
    { class: "candidates" },
    columns("Move", "Expert plays", "True after bidding", "Cost"),
    el("tbody", {}, ...rows),
  );
}

/** @param {MoveReview} move */
function odds({ faced, made }) {
  /** @type {(verb: string, bid: Likelihood | null) => HTMLElement | null} */
  const row = (verb, bid) =>
    bid &&
    el(
      "tr",
      {},
      el("th", { scope: "row" }, el("span", { class: "muted" }, verb), bid.words),
      gauge(bid.byHand),
      gauge(bid.byPlay),
    );
  const body = el("tbody", {}, row("Faced ", faced), row("Said ", made));
  return (faced || made) && el("table", {}, columns("Chance it is true", "On the hand", "After bidding"), body);
}
