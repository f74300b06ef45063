// The controls for one turn, made from its legal moves alone.

/** @import { Legal } from "protocol" */
/** @import { Play, Session } from "../net/session.js" */
/** @import { Hand } from "./hand.js" */
import { callName } from "../games/faces.js";
import { button, el, fill } from "../lib/dom.js";
import { BidPicker } from "./bid-picker.js";
import { ClaimPicker } from "./claim-picker.js";

/** What a player should know when there is nothing to pick, by the last call on offer. @type {Record<string, string | undefined>} */
const CHOICES = {
  accept: "Call liar to lift the cup, or take it: you then look, may reroll, and must claim higher.",
  keep: "Tap the dice that you want to throw again. The others see only how many.",
  concede: "Nothing beats that. Concede and lose less, or call liar and risk more.",
};

export class Turn extends HTMLElement {
  #session;
  #hand;
  #legal;
  /** @type {BidPicker | ClaimPicker | undefined} */
  #picker;
  /** Plays what has been picked. */
  #play = button("button primary play", () => this.#playPicked());
  #calls;

  /**
   * @param {Session} session
   * @param {Play} play
   * @param {Legal} legal
   * @param {Hand} hand
   * @param {() => void} onchange
   */
  constructor(session, play, legal, hand, onchange) {
    super();
    const { rules } = play;
    this.#session = session;
    this.#hand = hand;
    this.#legal = legal;
    if (legal.bids.some(([, floor]) => floor !== null)) {
      this.#picker = new BidPicker(play, legal, {
        change: onchange,
        why: (move) => session.ask({ type: "why", move }),
      });
    } else if (legal.claims.length) this.#picker = new ClaimPicker(rules, legal.claims, onchange);

    // Where the cup can be rolled, that is the usual move, and a claim made unseen is the daring one.
    const usual = legal.calls.find((call) => call === "accept" || call === "roll");
    if (usual) this.#play.classList.remove("primary");
    this.#calls = legal.calls.map((call) => {
      const look = call === "liar" ? "danger" : call === usual ? "primary" : "";
      const attributes = { type: "button", class: `button call ${look}`, value: call };
      return el("button", { ...attributes, onclick: () => session.move(call) }, callName(rules, call));
    });
    this.#play.hidden = !this.#picker && !legal.reroll;
    const choice = CHOICES[legal.calls.at(-1) ?? ""] ?? "Nothing is higher, so you cannot raise.";
    const variants = this.#picker instanceof ClaimPicker && this.#picker.variants;
    this.append(
      this.#picker ?? el("p", { class: "choice-help" }, choice),
      el("div", { class: "actions" }, ...this.#calls, variants, this.#play),
    );
    this.refresh();
  }

  /** The turn's task in a few words. */
  get task() {
    const { calls, claims, reroll } = this.#legal;
    if (reroll) return "reroll or keep";
    if (calls.includes("count")) return this.#picker ? "all doubt you: count or raise" : "all doubt you";
    if (calls.includes("roll")) return "call, roll or pass it on";
    if (claims.length) return "make a claim";
    if (!this.#picker) return "believe it or not";
    return calls.length ? "raise or call" : "open the bidding";
  }

  /** Shows what is picked now on the button that plays it. */
  refresh() {
    if (this.#picker) return fill(this.#play, ...this.#picker.action);
    const { length } = this.#hand.picked;
    this.#play.disabled = length === 0;
    fill(this.#play, length ? `Reroll ${length} ${length === 1 ? "die" : "dice"}` : "Reroll");
  }

  /** Points to a move without making it. @param {string} move */
  suggest(move) {
    const call = this.#calls.find(({ value }) => value === move);
    if (this.#legal.reroll) this.#hand.pick((move.match(/\d/g) ?? []).map(Number));
    else if (!call) this.#picker?.suggest(move);
    (call ?? this.#play).classList.add("suggested");
  }

  /** @param {string} key */
  press(key) {
    if (key === "Enter") this.#play.click();
    else if (key === "l") this.#calls.find(({ value }) => value === "liar")?.click();
    else if (this.#legal.reroll && /^\d$/.test(key)) this.#hand.togglePick(Number(key) - 1);
    else this.#picker?.press(key);
  }

  #playPicked() {
    const { picked } = this.#hand;
    const move = this.#picker?.move ?? (picked.length > 0 && `reroll ${picked.join(" ")}`);
    if (move) this.#session.move(move);
  }
}

customElements.define("liars-turn", Turn);
