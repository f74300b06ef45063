// A round in progress: the seats, the bid to beat, the player's hand, the round so far and the dock.

/** @import { Doorman } from "../lobby/join.js" */
/** @import { Play, Session } from "../net/session.js" */
import { faceOf } from "../games/faces.js";
import { capital, el, redraw, unseen } from "../lib/dom.js";
import { cup, dice, movePicture, readBid } from "../lib/pieces.js";
import { Dock } from "./dock.js";
import { Hand } from "./hand.js";
import { Seats } from "./seats.js";

export class Board extends HTMLElement {
  #seats = new Seats();
  #centre = el("section", { class: "centre", "aria-label": "To beat" });
  #hand = new Hand(() => this.dock.refresh());
  #trail = el("ol", { class: "trail", tabindex: 0, "aria-label": "This round's moves" });
  #trailRound = "";

  /**
   * @param {Session} session
   * @param {Doorman} doorman
   */
  constructor(session, doorman) {
    super();
    this.dock = new Dock(session, doorman, this.#hand);
    const felt = el("div", { class: "felt baize" }, this.#seats, this.#centre, this.#hand);
    this.append(felt, el("div", { class: "round" }, el("h2", {}, "This round"), this.#trail), this.dock);
  }

  /** @param {Play} play */
  render(play) {
    const { number, game, rules } = play;
    this.dataset.kind = rules.cup === null ? "auction" : "cup";
    this.#seats.render(play);
    const toBeat = game.toBeat === null ? null : game.history[game.toBeat];
    const since = game.history.length - 1 !== game.toBeat && game.history.length > 0 && game.said;
    redraw(this.#centre, [number, game.round, toBeat, since], () => centre(play, since));
    this.#hand.render(play);
    this.#extendTrail(play);
    this.dock.render(play);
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
    if (fresh.length) trail.scrollTo(trail.scrollWidth, trail.scrollHeight);
  }
}

customElements.define("liars-board", Board);

/**
 * The middle of the table.
 * @param {Play} play
 * @param {string | false} since what has happened since the bid or claim was made
 */
function centre({ game, rules, players, you }, since) {
  const caption = (/** @type {string} */ text) => el("p", { class: "caption" }, text);
  const does = (/** @type {number} */ seat, /** @type {string} */ verb) =>
    seat === you?.seat ? `You ${verb}` : `${players[seat].name} ${verb}s`;
  const shared = rules.cup !== null && cup(9);
  if (shared && /^(re)?roll/.test(game.history.at(-1)?.move ?? "roll")) shared.classList.add("shaken");
  if (game.toBeat === null) {
    const opens = el("p", { class: "waiting" }, does(game.opener, "open"));
    return [el("div", { class: "to-beat" }, shared, opens), game.notice && el("p", { class: "notice" }, game.notice)];
  }
  const said = game.history[game.toBeat];
  const faces = faceOf(rules.game).claimDice?.(said.move);
  const claim = readBid(said.move)
    ? movePicture(rules, said)
    : el("p", { class: "claim" }, capital(said.words), faces && dice(faces));
  return [
    caption(shared ? does(said.seat, "claim") : `${does(said.seat, "bid")} ${said.words}`),
    el("div", { class: since ? "to-beat" : "to-beat fresh" }, shared, claim),
    since && caption(since),
  ];
}
