// The players around the table, from the viewer's left.

/** @import { GameState, RulesInfo, Played } from "protocol" */
/** @import { Play } from "../net/session.js" */
import { traitsOf } from "../games/traits.js";
import { el, icon, measured, redraw, unseen } from "../lib/dom.js";
import { cup, die, medal, movePicture, scoreText } from "../lib/pieces.js";
import { say } from "../lib/words.js";
import { collide, firstThatFits, overflows, scrollIfFull } from "./fit.js";

/** One unit of a score that is not money, by the rules' noun. @type {Record<string, (() => HTMLElement) | undefined>} */
const COUNTERS = {
  die: () => die(5),
  chip: () => el("span", { class: "chip" }),
  life: () => el("span", { class: "heart" }),
};
/** The most counters that are shown one by one. */
const IN_A_ROW = 5;
/** How the seats can be arranged, roomiest first. styles/seats.css and styles/wide.css draw them. */
const ARRANGEMENTS = ["ring", "rows", "plates"];

export class Seats extends HTMLElement {
  #list = el("ol", { "aria-label": say("board-players") });
  /** @type {ReturnType<typeof seatParts>[]} */
  #seats = [];

  constructor() {
    super();
    this.append(this.#list);
  }

  /** @param {Play} play */
  render(play) {
    const { number, players, rules, game, you, table } = play;
    const first = you ? you.seat + 1 : 0;
    const order = players.map((_, index) => (first + index) % players.length).filter((seat) => seat !== you?.seat);
    this.dataset.crowd = order.length <= 4 ? "few" : order.length <= 8 ? "many" : "packed";
    measured(this, { count: order.length, columns: Math.ceil(order.length / Math.ceil(order.length / 4)) });
    redraw(this.#list, [number, order], () => {
      this.#seats = order.map((seat, place) => seatParts(play, seat, place));
      return this.#seats.map(({ item }) => item);
    });

    for (const { seat, item, badge, score, said } of this.#seats) {
      const member = table.members.find(({ id }) => id === players[seat].member);
      const status = !member || member.minded ? "minded" : member.bot ? "bot" : member.present ? "" : "away";
      const last = lastMove(game, seat);
      item.ariaCurrent = game.turn === seat ? "true" : null;
      item.dataset.status = status;
      item.classList.toggle("out", rules.eliminates && game.scores[seat] === 0);
      said.classList.toggle("standing", game.toBeat !== null && last === game.history[game.toBeat]);
      redraw(badge, status, () => [
        status && icon(status === "away" ? "away" : "bot"),
        status && unseen(say("board-seat-status", { status })),
      ]);
      // Where the score is lives, it does not say how many dice are under the cup.
      const held = rules.noun === "life" && game.scores[seat] > 0 && game.handSizes?.[seat];
      redraw(score, [game.scores[seat], game.drinks?.[seat], held], () => [
        held ? counters("die", held, 1) : null,
        ...scorePicture(rules, game.scores[seat], game.drinks?.[seat], order.length > 1),
      ]);
      redraw(said, last, () => [last && movePicture(rules, brief(rules, last))]);
    }
  }

  /**
   * Takes the roomiest arrangement that keeps clear of everything else on the table.
   * @param {Element[]} others
   */
  fit(others) {
    const seats = [...this.#list.children];
    firstThatFits(
      ARRANGEMENTS,
      (arrangement) => this.setAttribute("data-arrangement", arrangement),
      () => !overflows(this.#list) && !collide([...seats, ...others]),
    );
    // On the viewer's own turn, the last seat is the one that has just moved.
    scrollIfFull(this.#list, seats.find((seat) => seat.ariaCurrent) ?? seats.at(-1));
  }
}

customElements.define("liars-seats", Seats);

/**
 * A seat's latest move, unless it doubted a bid that has since been raised.
 * @type {(game: GameState, seat: number) => Played | undefined}
 */
function lastMove({ history, toBeat }, seat) {
  const at = history.findLastIndex((played) => played.seat === seat);
  return at < (toBeat ?? 0) && history[at]?.move === "liar" ? undefined : history[at];
}

/** @type {(play: Play, seat: number, place: number) => {seat: number} & Record<"item" | "badge" | "score" | "said", HTMLElement>} */
function seatParts({ players, rules }, seat, place) {
  const { name, member } = players[seat];
  const [badge, score, said] = ["badge", "score", "said"].map((look) => el("span", { class: look }));
  const portrait = el("span", { class: "portrait" }, rules.bills || rules.cup !== null ? medal(name) : cup(), badge);
  const item = el(
    "li",
    { class: "seat", "data-seat": seat, "data-member": member },
    portrait,
    el("span", { class: "plate" }, el("span", { class: "name" }, name), score),
    said,
  );
  return { seat, item: measured(item, { place }), badge, score, said };
}

/** A move in the few letters that fit beside a seat. @type {(rules: RulesInfo, played: Played) => Played} */
function brief(rules, played) {
  const count = played.move.match(/\?/g)?.length;
  const words = count ? say("board-rerolled", { count }) : traitsOf(rules.game).claimGroup?.(played.move);
  return { ...played, words: words ?? played.words };
}

/** What a message needs to speak of a seat's player. @type {(play: Play, seat: number) => {name: string, you: boolean}} */
export const subject = ({ players, you }, seat) => ({ name: players[seat].name, you: seat === you?.seat });

/**
 * A score as counters or money, with any drinks.
 * @type {(rules: RulesInfo, score: number, drinks?: number, short?: boolean) => (Node | false)[]}
 */
export function scorePicture(rules, score, drinks = 0, short) {
  const tally =
    drinks > 0 &&
    el(
      "span",
      { class: "drinks", role: "img", "aria-label": say("count", { count: drinks, noun: "drink" }) },
      `🍺${drinks}`,
    );
  if (!COUNTERS[rules.noun]) return [el("span", { class: score < 0 ? "owes" : "" }, scoreText(rules, score, short))];
  if (score === 0) return [el("span", {}, say("board-out")), tally];
  return [counters(rules.noun, score, IN_A_ROW), tally];
}

/** A row of counters or, if there are more than `inARow`, one and their number. @type {(noun: string, count: number, inARow: number) => HTMLElement} */
function counters(noun, count, inARow) {
  const row = Array.from({ length: count > inARow ? 1 : count }, () => COUNTERS[noun]?.());
  const look = row.length < count ? "counters many" : "counters";
  const attributes = { class: look, role: "img", "aria-label": say("count", { count, noun }) };
  return el("span", attributes, ...row, el("b", {}, String(count)));
}
