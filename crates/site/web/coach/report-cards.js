// How each player did.

/** @import { Grade, PlayerReview, Review } from "coach" */
/** @import { Step } from "./steps.js" */
import { button, el, icon, measured, unseen } from "../lib/dom.js";
import { medal, movePicture } from "../lib/pieces.js";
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
    /** @type {(grade: Grade, count: number, plural: string) => HTMLElement} */
    const tally = (grade, count, plural) => {
      const among = steps.filter(({ move }) => move.seat === seat && move.judgement?.grade === grade);
      const made = button(
        "",
        () => visit(among),
        el("span", {}, badge(grade), el("b", {}, String(count))),
        ` ${count === 1 ? grade : plural}`,
      );
      made.disabled = count === 0;
      return made;
    };
    const worst = player.worst.flatMap(
      ([round, at]) => steps.find((step) => step.number === round + 1 && step.at === at) ?? [],
    );
    return el(
      "section",
      { class: "report card stack", "data-seat": seat, "aria-label": `${player.name}'s report` },
      el(
        "div",
        { class: "row" },
        medal(player.name),
        el("h2", { class: "name" }, player.name),
        player.won && el("span", { class: "won", title: "Winner" }, icon("crown"), unseen("Winner")),
        player.accuracy !== null &&
          el(
            "p",
            { class: "accuracy" },
            el("b", {}, percent(player.accuracy)),
            el("small", { class: "muted" }, " accuracy"),
          ),
      ),
      el(
        "div",
        { class: "tallies" },
        tally("inaccuracy", player.inaccuracies, "inaccuracies"),
        tally("mistake", player.mistakes, "mistakes"),
        tally("blunder", player.blunders, "blunders"),
      ),
      el(
        "dl",
        {},
        ...rate("Bluffs", player.bluffs, player.bids),
        ...rate("Challenges right", player.rightChallenges, player.challenges),
      ),
      player.lesson && el("p", { class: "lesson" }, player.lesson),
      worst.length > 0 &&
        el(
          "ol",
          { class: "worst", "aria-label": "Worst moves" },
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
    whole ? `${part} of ${whole}` : "none seen",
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
    el("span", { class: "muted" }, `Round ${step.number}`),
    el("span", { class: "grow" }, movePicture(review, step.move)),
    judgement && el("span", { class: "muted" }, `${points(judgement.cost, judgement.exact)} pts`),
  );
}
