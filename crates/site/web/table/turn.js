// The controls for one turn, made from its legal moves alone.

/** @import { Legal } from "protocol" */
/** @import { Play, Session } from "../net/session.js" */
/** @import { Hand } from "./hand.js" */
import { announce } from "../lib/announce.js";
import { button, el, fill } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { BidPicker, lowestBids } from "./bid-picker.js";
import { callButton, pressCall } from "./calls.js";
import { ClaimPicker } from "./claim-picker.js";

export class Turn extends HTMLElement {
  #session;
  #hand;
  #legal;
  /** @type {BidPicker | ClaimPicker | undefined} */
  #picker;
  /** Plays what has been picked. */
  #play = button("button play", () => this.#playPicked());
  #calls;
  /** The button that is highlighted, and that Enter presses. @type {HTMLButtonElement} */
  #leading = this.#play;
  /** Whether the picker is being set by a hint or from before, and not by the player. */
  #setting = false;
  /** The bid or claim that the player has picked for themselves. @type {string | undefined} */
  chosen;

  /**
   * @param {Session} session
   * @param {Play} play
   * @param {Legal} legal
   * @param {Hand} hand
   * @param {{chosen?: string, onchange(): void}} picking what the player has picked already, and who hears of more
   */
  constructor(session, play, legal, hand, { chosen, onchange }) {
    super();
    const { rules } = play;
    this.#session = session;
    this.#hand = hand;
    this.#legal = legal;
    const change = () => this.#setting || onchange();
    if (lowestBids(legal).length)
      this.#picker = new BidPicker(play, legal, { change, why: (move) => session.ask({ type: "why", move }) });
    else if (legal.claims.length) this.#picker = new ClaimPicker(play, legal.claims, hand.covered, change);

    this.#calls = legal.calls.map((call) =>
      callButton(session, call, say("turn-call", { call, exact: rules.values.exact?.label ?? "" })),
    );
    this.#play.hidden = !this.#picker && !legal.reroll;
    const help =
      legal.reroll && hand.covered ? say("turn-help-covered") : say("turn-help", { call: legal.calls.at(-1) ?? "" });
    const variants = this.#picker instanceof ClaimPicker && this.#picker.variants;
    this.append(
      this.#picker ?? el("p", { class: "choice-help" }, help),
      el("div", { class: "actions" }, ...this.#calls, variants, this.#play),
    );
    this.chosen = chosen;
    if (chosen) this.#set(chosen);
    // Where the cup can be rolled, that is the usual move, and a claim made unseen is the daring one.
    const usual = this.#calls.find(({ value }) => value === "accept" || value === "roll");
    this.#lead((!chosen && usual) || this.#play);
  }

  /** The turn's task in a few words. */
  get task() {
    const { calls, claims, reroll } = this.#legal;
    if (reroll) return say("turn-task-reroll");
    if (calls.includes("count")) return say(this.#picker ? "turn-task-count-or-raise" : "turn-task-count");
    if (calls.includes("roll")) return say("turn-task-roll");
    if (claims.length) return say("turn-task-claim");
    if (!this.#picker) return say("turn-task-believe");
    return say(calls.length ? "turn-task-raise" : "turn-task-open");
  }

  /** Follows a change that the player has made in what is picked. */
  refresh() {
    this.chosen = this.#picker?.move;
    this.#lead(this.#play);
    const { picked } = this.#hand;
    announce(this.#picker?.words ?? say("turn-reroll-picked", { count: picked.length, faces: picked.join(", ") }));
  }

  /** Points to a move without making it. @param {string} move */
  suggest(move) {
    const call = this.#calls.find(({ value }) => value === move);
    if (this.#legal.reroll) this.#hand.pick((move.match(/\d/g) ?? []).map(Number));
    else if (!call) this.#set(move);
    this.chosen = undefined;
    this.#lead(call ?? this.#play);
    this.#leading.classList.add("suggested");
  }

  /** Says whether the key is one of a turn's. @param {string} key */
  press(key) {
    if (key === "Enter") this.#leading.click();
    else if (/^\d$/.test(key) && this.#legal.reroll) this.#hand.togglePick(Number(key) - 1);
    else return pressCall(this, key) || Boolean(this.#picker?.press(key));
    return true;
  }

  /** @param {string} move */
  #set(move) {
    this.#setting = true;
    this.#picker?.suggest(move);
    this.#setting = false;
  }

  /** Highlights one button, and shows what is picked on the one that plays it. @param {HTMLButtonElement} leading */
  #lead(leading) {
    this.#leading = leading;
    for (const each of [...this.#calls, this.#play]) {
      each.classList.remove("suggested");
      each.classList.toggle("primary", each === leading && each.value !== "liar");
    }
    if (this.#picker) return fill(this.#play, ...this.#picker.action);
    const { length } = this.#hand.picked;
    this.#play.disabled = length === 0;
    fill(this.#play, say("turn-reroll", { count: length, noun: "die" }));
  }

  #playPicked() {
    const { picked } = this.#hand;
    const move = this.#picker?.move ?? (picked.length > 0 && `reroll ${picked.join(" ")}`);
    if (move) this.#session.move(move);
  }
}

customElements.define("liars-turn", Turn);
