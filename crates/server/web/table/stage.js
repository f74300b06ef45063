// The moments that stop play: the roll for who opens, and each reveal. The server has already dealt the next
// round, so the stage holds the screen until the moment has been read.

/** @import { Play, Session } from "../net/session.js" */
import { announce } from "../lib/announce.js";
import { button, el, fill, redraw } from "../lib/dom.js";
import { noteVisit, visit } from "../net/visits.js";
import { auditLine } from "./audit.js";
import { openingScene } from "./opening.js";
import { reactionBar } from "./reactions.js";
import { revealScene } from "./reveal.js";

/**
 * @typedef {object} Scene
 * @property {HTMLElement} element
 * @property {number} round
 * @property {import("protocol").RevealState} [reveal] how that round ended, if that is what it shows
 * @property {string} told all of it in words
 * @property {number} millis how long it stays up
 * @property {[at: number, step: (quietly: boolean) => void][]} steps in order
 */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Stage extends HTMLElement {
  #session;
  #onchange;
  /** The latest moment that has been offered, by game and round. */
  #offered;
  /** The one being shown. @type {{key?: string, scene: Scene} | null} */
  #now = null;
  /** The one to show next. A player who falls behind skips to the latest. @type {{key: string, play: Play} | null} */
  #next = null;
  /** @type {Play | null} */
  #lastReveal = null;
  /** @type {number[]} */
  #timers = [];
  #scene = el("div", { class: "felt scene", tabindex: -1 });
  #audit = el("div", { class: "grow" });
  #continue = button("button primary", () => this.#advance());
  #reactions;

  /**
   * @param {Session} session
   * @param {() => void} onchange hears when the stage opens or closes by itself
   */
  constructor(session, onchange) {
    super();
    this.#session = session;
    this.#onchange = onchange;
    this.#offered = visit(session.code).shown;
    this.#reactions = reactionBar(session);
    this.hidden = true;
    this.append(
      this.#scene,
      el("div", { class: "wings" }, this.#reactions, el("div", { class: "row" }, this.#audit, this.#continue)),
    );
    this.#scene.addEventListener("click", () => this.#continue.click());
    this.#scene.addEventListener(
      "keydown",
      ({ key, repeat }) => !repeat && ["Enter", " ", "Escape"].includes(key) && this.#continue.click(),
    );
  }

  /** The round being shown. */
  get round() {
    return this.#now?.scene.round;
  }

  /** The reveal being shown. */
  get reveal() {
    return this.#now?.scene.reveal;
  }

  /** This game's last reveal, if it can be shown again now. */
  get lastReveal() {
    return this.#lastReveal?.number === this.#session.play?.number && !this.#now
      ? this.#lastReveal?.game.reveal
      : undefined;
  }

  /** Takes up any new moment in the session's latest state. */
  offer() {
    const { play } = this.#session;
    if (!play) return;
    const { reveal, opening, history } = play.game;
    if (reveal) this.#lastReveal = play;
    if (!reveal && !opening) return;
    const key = `${play.number}/${reveal?.round ?? 0}`;
    // A player who was away is shown the reveal that they missed. Someone just walking in is not.
    const worthShowing = reveal ? history.length === 0 || play.you : opening?.length;
    if (key !== this.#offered && worthShowing) this.#next = { key, play };
    this.#offered = key;
    const overtaken = this.#next && this.#now && !this.#now.key?.startsWith(`${play.number}/`);
    if (overtaken || !this.#now) this.#showNext();
  }

  /** Shows the last reveal again, until it is dismissed. */
  replay() {
    if (!this.#lastReveal) return;
    this.#show(revealScene(this.#lastReveal));
    this.#onchange();
  }

  render() {
    const { play, auditor, me } = this.#session;
    const verdict = play && this.round ? auditor.verdicts(play.number)[this.round] : undefined;
    redraw(this.#audit, verdict, () => [play?.rules.cup === null && auditLine(verdict)]);
    this.#reactions.hidden = !me;
  }

  disconnectedCallback() {
    this.#stopTimers();
  }

  #showNext() {
    const next = this.#next;
    this.#next = this.#now = null;
    this.#stopTimers();
    if (next) return this.#show((next.play.game.reveal ? revealScene : openingScene)(next.play), next.key);
    this.hidden = true;
    if (this.#session.you) this.#session.send({ type: "ready" });
  }

  /** @type {(scene: Scene, key?: string) => void} */
  #show(scene, key) {
    this.#now = { key, scene };
    this.hidden = false;
    fill(this.#scene, scene.element);
    this.#continue.textContent = "Skip";
    announce(scene.told);
    if (!document.querySelector("dialog[open]")) this.#scene.focus({ preventScroll: true });
    this.#timers = scene.steps.map(([at]) => setTimeout(() => this.#step(false), at));
    if (key) this.#timers.push(setTimeout(() => this.#finish(), scene.millis));
    if (stillness.matches) this.#skip();
  }

  /** @param {boolean} quietly */
  #step(quietly) {
    const steps = this.#now?.scene.steps ?? [];
    steps.shift()?.[1](quietly);
    if (steps.length === 0) this.#continue.textContent = "Continue";
  }

  #skip() {
    const steps = this.#now?.scene.steps ?? [];
    while (steps.length) this.#step(steps.length > 1);
  }

  /** A first tap skips to the verdict, and a second goes on. */
  #advance() {
    if (this.#now?.scene.steps.length) this.#skip();
    else this.#finish();
  }

  #finish() {
    if (this.#now?.key) noteVisit(this.#session.code, { shown: this.#now.key });
    this.#showNext();
    this.#onchange();
  }

  #stopTimers() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
  }
}

customElements.define("liars-stage", Stage);
