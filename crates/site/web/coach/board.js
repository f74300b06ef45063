// The table at one move, with every hand face up.

/** @import { Review, ShownHand } from "coach" */
/** @import { Step } from "./steps.js" */
import { el, measured } from "../lib/dom.js";
import { die, faceName, medal, movePicture } from "../lib/pieces.js";
import { say, sayWith } from "../lib/words.js";
import { flag, scoreOf } from "./steps.js";

/**
 * @param {Review} review
 * @param {Step} step
 */
export function board(review, step) {
  const { number, at, round, move } = step;
  const playing = review.players.map((_, seat) => seat).filter((seat) => review.money || round.before[seat] > 0);
  const ended = at === round.moves.length - 1 && round.ending;
  const title = el("b", {}, say("site-round", { number }));
  const mover = review.players[move.seat].name;
  return [
    el(
      "div",
      { class: "row" },
      el("h2", { class: "grow" }, ...sayWith("review-round-of", { round: title, rounds: review.rounds.length })),
      el("p", { class: "muted" }, wilds(review, step)),
    ),
    round.notice && el("p", { class: "muted" }, round.notice),
    el(
      "div",
      { class: "spread" },
      move.cup &&
        el(
          "div",
          { class: "under-cup" },
          hand(review, step, move.cup),
          el("p", { class: "muted" }, say("review-cup", { name: mover, blind: move.blind })),
        ),
      el(
        "ul",
        { class: playing.length > 3 ? "seats many" : "seats" },
        ...playing.map((seat) => seatRow(review, step, seat)),
      ),
    ),
    el("p", { class: ended ? "ending" : "ending muted" }, ended || hindsight(step)),
  ];
}

/** What is wild for the bid at issue, if that is worth saying. @param {Review} review @param {Step} step */
function wilds(review, { move }) {
  if (move.wild !== null) return say("review-wild", { face: faceName(review, move.wild) });
  const playedWithWilds = review.rounds.some(({ moves }) => moves.some(({ wild }) => wild !== null));
  return playedWithWilds && say("review-no-wilds");
}

/** @param {Step} step */
function hindsight({ move }) {
  if (move.right === null) return "";
  if (move.made) return say("review-hindsight-bid", { bid: move.words, right: move.right });
  return say("review-hindsight-call", { right: move.right });
}

/**
 * @param {Review} review
 * @param {Step} step
 * @param {number} seat
 */
function seatRow(review, step, seat) {
  const { at, round, move } = step;
  const { name } = review.players[seat];
  const said = round.moves.findLast((earlier, place) => place <= at && earlier.seat === seat);
  const held = round.hands.find((each) => each.seat === seat);
  const score = review.money
    ? scoreOf(review, round.before[seat])
    : !held && say("review-score", { unit: review.unit, score: round.before[seat] });
  const lives = held && review.noun === "life" ? round.before[seat] : 0;
  return el(
    "li",
    { "data-seat": seat, "aria-current": seat === move.seat && "step" },
    el(
      "span",
      { class: "who" },
      medal(name),
      el("b", { class: "name" }, name),
      score && el("small", {}, score),
      lives > 0 && hearts(lives),
    ),
    held && hand(review, step, held),
    said && el("span", { class: "said" }, movePicture(review, said), ...flag(said)),
  );
}

/** Lives, which the size of a hand does not show. @param {number} count */
const hearts = (count) =>
  el(
    "span",
    { class: "lives", role: "img", "aria-label": say("count", { count, noun: "life" }) },
    el("span", { class: "heart" }),
    String(count),
  );

/**
 * A hand, with whatever counts towards the bid picked out.
 * @param {Review} review
 * @param {Step} step
 * @param {ShownHand} shown
 */
function hand(review, { round, move }, shown) {
  const pieces = shown.faces.map((face) => {
    const piece = review.bills ? el("span", {}, String(face ?? "?")) : die(face ?? undefined, review);
    if (face === null) piece.dataset.counts = "unknown";
    else if (move.face !== null) piece.dataset.counts = String(face === move.face || face === move.wild);
    return piece;
  });
  const names = shown.faces.map((face) => (face === null ? "?" : faceName(review, face)));
  const spoken = review.bills ? shown.text : names.join(" ");
  const attributes = { class: review.bills ? "hand serial" : "hand dice", role: "img", "aria-label": spoken };
  return measured(el("span", attributes, ...pieces), {
    n: Math.max(...round.hands.map(({ faces }) => faces.length), 1),
  });
}
