// Choosing a bid: a face and a quantity. It can only ever hold a legal one.

/** @import { Legal } from "protocol" */
import { el, fill, icon, measured } from "../lib/dom.js";
import { bidText, movePicture, piece, readBid, SUM } from "../lib/pieces.js";
import { say, sayWith } from "../lib/words.js";

export class BidPicker extends HTMLElement {
  #rules;
  #most;
  /** The lowest legal quantity of each face that has one. */
  #floors;
  #face;
  #quantity;
  /** A quantity that the player chose, which is kept from face to face. */
  #wanted = 0;
  #on;
  #faces;
  #less = this.#stepButton("minus", say("turn-fewer"), -1);
  #more = this.#stepButton("plus", say("turn-more"), 1);
  #shown = el("output", { "aria-label": say("turn-your-bid"), "aria-live": "off" });

  /**
   * @param {import("../net/session.js").Play} play
   * @param {Legal} legal with at least one legal bid
   * @param {{change(): void, why(move: string): void}} on
   */
  constructor({ rules, game }, { bids, most, calls }, on) {
    super();
    this.#rules = rules;
    this.#most = most;
    this.#on = on;
    this.#floors = new Map(bids.flatMap(([face, floor]) => (floor === null ? [] : [[face, floor]])));
    // The lowest raise, but not a switch to wilds: they may take half the quantity, and are no small step.
    const standing = readBid(game.history[game.toBeat ?? -1]?.move ?? "");
    const switchesToWilds = (/** @type {number} */ face) => Number(face === game.wild && face !== standing?.face);
    [[this.#face, this.#quantity]] = [...this.#floors].sort(
      (a, b) => switchesToWilds(a[0]) - switchesToWilds(b[0]) || a[1] - b[1],
    );
    // An opening bid starts from a face's fair share of the table, which saves a lot of tapping.
    if (calls.length === 0) this.#wanted = Math.floor(most / rules.faces.length);
    this.#quantity = Math.max(this.#quantity, this.#wanted);
    this.#faces = (this.#face === SUM ? [] : rules.faces).map((face) =>
      el(
        "button",
        {
          type: "button",
          value: face,
          "aria-label": String(face),
          "aria-disabled": String(!this.#floors.has(face)),
          onclick: () => this.pickFace(face),
        },
        piece(rules, face),
      ),
    );
    measured(this, { count: this.#faces.length });
    this.append(
      el("div", { class: "faces", role: "group", "aria-label": say("turn-face") }, ...this.#faces),
      el("div", { class: "stepper" }, this.#less, this.#shown, this.#more),
    );
    this.#show();
  }

  get move() {
    return bidText({ quantity: this.#quantity, face: this.#face });
  }

  /** What the button that makes the bid says. */
  get action() {
    return sayWith("turn-bid", { bid: this.#picture() });
  }

  /** What is picked, for a screen reader. */
  get words() {
    const quantity = this.#quantity;
    if (this.#face === SUM) return say("bid-sum", { sum: quantity });
    return say("bid", { quantity, spelled: say("spelled", { number: quantity }), face: this.#face });
  }

  /** Moves to this bid, if it is one. @param {string} move */
  suggest(move) {
    const bid = readBid(move);
    if (!bid) return;
    this.#wanted = bid.quantity;
    this.pickFace(bid.face);
  }

  /** @param {string} key */
  press(key) {
    const faces = this.#rules.faces.filter((face) => this.#floors.has(face));
    const beside = faces[faces.indexOf(this.#face) + (key === "ArrowLeft" ? -1 : 1)];
    if (key === "ArrowUp" || key === "ArrowDown") this.#step(key === "ArrowUp" ? 1 : -1);
    else if (key.startsWith("Arrow") && beside !== undefined) this.pickFace(beside);
    else if (/^\d$/.test(key)) this.pickFace(Number(key));
  }

  /** @param {number} face */
  pickFace(face) {
    const floor = this.#floors.get(face);
    if (floor === undefined) return this.#on.why(bidText({ quantity: this.#quantity, face }));
    this.#face = face;
    this.#quantity = Math.max(floor, this.#wanted);
    this.#show();
    this.#on.change();
  }

  /** @param {number} by */
  #step(by) {
    const quantity = this.#quantity + by;
    if (!this.#allows(quantity)) return this.#on.why(bidText({ quantity, face: this.#face }));
    this.#wanted = quantity;
    this.pickFace(this.#face);
  }

  /** @param {number} quantity */
  #allows(quantity) {
    return quantity >= (this.#floors.get(this.#face) ?? 0) && quantity <= this.#most;
  }

  /** @type {(name: string, label: string, by: number) => HTMLElement} */
  #stepButton(name, label, by) {
    return el(
      "button",
      { type: "button", class: "button", "aria-label": label, onclick: () => this.#step(by) },
      icon(name),
    );
  }

  #picture() {
    return movePicture(this.#rules, { move: this.move, words: this.words });
  }

  #show() {
    for (const face of this.#faces) face.ariaPressed = String(Number(face.value) === this.#face);
    this.#less.ariaDisabled = String(!this.#allows(this.#quantity - 1));
    this.#more.ariaDisabled = String(!this.#allows(this.#quantity + 1));
    fill(this.#shown, this.#picture());
  }
}

customElements.define("liars-bid-picker", BidPicker);
