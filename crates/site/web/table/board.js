// A round in progress: the seats, the bid to beat, the player's hand, the round so far and the dock.

/** @import { Doorman } from "../lobby/join.js" */
/** @import { Play, Session } from "../net/session.js" */
/** @import { Stage } from "./stage.js" */
import { faceOf } from "../games/faces.js";
import { button, capital, el, redraw, unseen } from "../lib/dom.js";
import { cup, dice, movePicture, readBid, SHARED_CUP } from "../lib/pieces.js";
import { Dock } from "./dock.js";
import { scrollIfFull } from "./fit.js";
import { Hand } from "./hand.js";
import { Seats } from "./seats.js";

export class Board extends HTMLElement {
  #seats = new Seats();
  #centre = el("section", { class: "centre", "aria-label": "To beat" });
  #hand = new Hand(() => this.dock.refresh());
  #trail = el("ol", { class: "trail", tabindex: 0, "aria-label": "This round's moves" });
  #trailRound = "";
  #before = el("div", { class: "before" });
  #stage;

  /**
   * @param {Session} session
   * @param {Doorman} doorman
   * @param {Stage} stage
   */
  constructor(session, doorman, stage) {
    super();
    this.#stage = stage;
    this.dock = new Dock(session, doorman, this.#hand);
    const felt = el("div", { class: "felt baize" }, this.#seats, this.#centre, this.dock.advice, this.#hand);
    const round = el("div", { class: "round" }, el("h2", {}, "This round"), this.#trail, this.#before);
    this.append(felt, round, this.dock);
    new ResizeObserver(() => this.#showLatest()).observe(this.#trail);
    new ResizeObserver(() => this.#fit()).observe(felt);
    new MutationObserver(() => this.#fit()).observe(this.dock.advice, { childList: true });
  }

  /** @param {Play} play */
  render(play) {
    const { number, game } = play;

    this.#seats.render(play);
    const toBeat = game.toBeat === null ? null : game.history[game.toBeat];
    const holding = play.rules.cup !== null && Boolean(play.you?.legal && play.you.hand.length);
    const latest = game.history.at(-1);
    const since = latest && latest !== toBeat && latest.seat !== play.you?.seat ? game.said : "";
    redraw(this.#centre, [number, game.round, toBeat, since, holding], () => centre(play, since, holding));
    this.#hand.render(play);
    this.#extendTrail(play);
    const last = this.#stage.lastReveal;
    redraw(this.#before, last, () =>
      last
        ? [
            el("h2", {}, "Last round"),
            el("p", { class: "muted" }, `${last.finding} ${last.outcome}`),
            button("button small", () => this.#stage.replay(), "See it again"),
          ]
        : [],
    );
    this.dock.render(play);
    this.#fit();
  }

  /** The bid, the hand and any hint take the room that they need, and the seats make do with the rest. */
  #fit() {
    this.#seats.fit([...this.#centre.children, this.dock.advice, ...this.#hand.children]);
    scrollIfFull(this.dock.advice);
  }

  /** @param {Play} play */
  #extendTrail({ number, game, rules, players, you }) {
    const trail = this.#trail;
    if (this.#trailRound !== `${number}/${game.round}`) trail.replaceChildren();
    this.#trailRound = `${number}/${game.round}`;
    const fresh = game.history.slice(trail.children.length);
    for (const said of fresh) {
      const name = el("span", { class: "name" }, said.seat === you?.seat ? "You" : players[said.seat].name);
      trail.append(el("li", { "data-seat": said.seat }, name, unseen(": "), movePicture(rules, said)));
    }
    if (fresh.length) this.#showLatest();
  }

  #showLatest() {
    this.#trail.scrollTo(this.#trail.scrollWidth, this.#trail.scrollHeight);
  }
}

customElements.define("liars-board", Board);

/**
 * The middle of the table.
 * @param {Play} play
 * @param {string} since what someone else has done since the bid or claim was made
 * @param {boolean} holding whether a shared cup is in the viewer's hands, and so not here
 */
function centre({ game, rules, players, you }, since, holding) {
  const { history, toBeat } = game;
  const caption = (/** @type {string} */ text) => el("p", { class: "caption" }, text);
  const shared = rules.cup !== null && !holding && cup(SHARED_CUP);
  if (shared && /^(re)?roll/.test(history.at(-1)?.move ?? "roll")) shared.classList.add("shaken");
  if (toBeat === null) {
    const opens = game.opener === you?.seat ? "You open" : `${players[game.opener].name} opens`;
    return [
      el("div", { class: "to-beat" }, shared, el("p", { class: "claim" }, opens)),
      game.notice && el("p", { class: "notice" }, game.notice),
    ];
  }
  const said = history[toBeat];
  const faces = faceOf(rules.game).claimDice?.(said.move);
  const claim = readBid(said.move)
    ? movePicture(rules, said)
    : el("p", { class: "claim" }, capital(said.words), faces && dice(faces));
  const mine = said.seat === you?.seat;
  const { name } = players[said.seat];
  const bids = mine ? `You bid ${said.words}` : `${name} bids ${said.words}`;
  return [
    caption(rules.cup === null ? bids : handling(mine ? "You" : name, history[toBeat - 1], said.seat)),
    el("div", { class: toBeat === history.length - 1 ? "to-beat fresh" : "to-beat" }, shared, claim),
    since && caption(since),
  ];
}

/**
 * What a claimant did with the cup first, which is all that the others have to go on.
 * @type {(who: string, before: import("protocol").Played | undefined, claimant: number) => string}
 */
function handling(who, before, claimant) {
  if (before && before.seat !== claimant) return `${who} did not look, and claimed`;
  if (before?.move === "keep") return `${who} kept every die and claimed`;
  const thrown = before?.move.match(/\?/g)?.length;
  if (!thrown) return `${who} rolled and claimed`;
  return thrown === 1 ? `${who} rerolled 1 die and claimed` : `${who} rerolled ${thrown} dice and claimed`;
}
