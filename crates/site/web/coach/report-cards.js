// How each player did.

/** @import { Grade, PlayerReview, Review } from "coach" */
/** @import { Step } from "./steps.js" */
import { button, el, icon, measured, unseen } from "../lib/dom.js";
import { medal, movePicture } from "../lib/pieces.js";
import { say, sayWith } from "../lib/words.js";
import { percent } from "./shared.js";
import { badge, flag, points } from "./steps.js";

/**
 * A card for each seat.
 * @param {Review} review
 * @param {Step[]} steps
 * @param {(among: Step[]) => void} visit goes to the next of these moves
 */
export function reportCards(review, steps, visit) {
  /** @type {(player: PlayerReview, seat: number) => HTMLElement} */
  const card = (player, seat) => {
    /** @type {(grade: Grade, count: number, id: "review-inaccuracies" | "review-mistakes" | "review-blunders") => HTMLElement} */
    const tally = (grade, count, id) => {
      const among = steps.filter(({ move }) => move.seat === seat && move.judgement?.grade === grade);
      const figure = el("span", {}, badge(grade), el("b", {}, String(count)));
      const made = button("", () => visit(among), ...sayWith(id, { figure, count }));
      made.disabled = count === 0;
      return made;
    };
    const worst = player.worst.flatMap(
      ([round, at]) => steps.find((step) => step.number === round + 1 && step.at === at) ?? [],
    );
    return el(
      "section",
      { class: "report card stack", "data-seat": seat, "aria-label": say("review-report", { name: player.name }) },
      el(
        "div",
        { class: "row" },
        medal(player.name),
        el("h2", { class: "name" }, player.name),
        player.won &&
          el("span", { class: "won", title: say("review-winner") }, icon("crown"), unseen(say("review-winner"))),
        player.accuracy !== null &&
          el(
            "p",
            { class: "accuracy" },
            el("b", {}, percent(player.accuracy)),
            el("small", { class: "muted" }, " ", say("review-accuracy")),
          ),
      ),
      el(
        "div",
        { class: "tallies" },
        tally("inaccuracy", player.inaccuracies, "review-inaccuracies"),
        tally("mistake", player.mistakes, "review-mistakes"),
        tally("blunder", player.blunders, "review-blunders"),
      ),
      el(
        "dl",
        {},
        ...rate(say("review-bluffs"), player.bluffs, player.bids),
        ...rate(say("review-challenges"), player.rightChallenges, player.challenges),
      ),
      player.lesson && el("p", { class: "lesson" }, player.lesson),
      worst.length > 0 &&
        el(
          "ol",
          { class: "worst", "aria-label": say("review-worst") },
          ...worst.map((step) => el("li", {}, error(review, step, visit))),
        ),
    );
  };
  return review.players.map(card);
}

/** @type {(name: string, part: number, whole: number) => HTMLElement[]} */
const rate = (name, part, whole) => [
  el("dt", {}, name),
  el(
    "dd",
    {},
    measured(el("span", { class: "meter" }), { p: part / (whole || 1) }),
    say("review-rate", { part, whole }),
  ),
];

/**
 * @param {Review} review
 * @param {Step} step
 * @param {(among: Step[]) => void} visit
 */
function error(review, step, visit) {
  const { judgement } = step.move;
  return button(
    "row",
    () => visit([step]),
    ...flag(step.move),
    el("span", { class: "muted" }, say("site-round", { number: step.number })),
    el("span", { class: "grow" }, movePicture(review, step.move)),
    judgement &&
      el("span", { class: "muted" }, say("review-cost-short", { points: points(judgement.cost, judgement.exact) })),
  );
}
