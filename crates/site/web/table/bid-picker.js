// Choosing a bid: a face, a quantity and, where the rules have it, zhai. It can only ever hold a legal one.

/** @import { Legal } from "protocol" */
/** @import { Bid } from "../lib/pieces.js" */
import { button, el, fill, icon, measured } from "../lib/dom.js";
import { bidText, bidWords, faceName, movePicture, piece, readBid, SUM } from "../lib/pieces.js";
import { say, sayWith } from "../lib/words.js";
import { whyNoWilds } from "./wilds.js";

/** The lowest legal bid on each face, plain and zhai, where there is one. @type {(legal: Legal) => Bid[]} */
export function lowestBids({ bids, zhai = [] }) {
  /** @type {(floors: Legal["bids"], zhai: boolean) => Bid[]} */
  const of = (floors, zhai) =>
    floors.flatMap(([face, quantity]) => (quantity === null ? [] : { quantity, face, zhai }));
  return [...of(bids, false), ...of(zhai, true)];
}

export class BidPicker extends HTMLElement {
  #rules;
  #most;
  #lowest;
  /** The faces in the order of their buttons. */
  #ranked;
  /** The wild face, where a bid on it is zhai without the mark. */
  #alwaysZhai;
  /** Whether the bid to beat is zhai, so that a plain bid flies. */
  #underZhai;
  /** Whether the faces stand for zhai bids. */
  #zhai;
  #bid;
  /** A quantity that the player chose, which is kept from face to face. */
  #wanted = 0;
  #on;
  #faces;
  #switch = button("button switch", () => this.#switchKind());
  #less = this.#stepButton("minus", say("turn-fewer"), -1);
  #more = this.#stepButton("plus", say("turn-more"), 1);
  #shown = el("output", { "aria-label": say("turn-your-bid"), "aria-live": "off" });

  /**
   * @param {import("../net/session.js").Play} play
   * @param {Legal} legal with at least one legal bid
   * @param {{change(): void, why(move: string): void}} on
   */
  constructor({ rules, game }, legal, on) {
    super();
    const { bids, most, calls } = legal;
    this.#rules = rules;
    this.#most = most;
    this.#on = on;
    this.#lowest = lowestBids(legal);
    // A face that can never be bid has no rank, and keeps its place on the die.
    this.#ranked = bids.length === rules.faces.length ? bids.map(([face]) => face) : rules.faces;
    this.#alwaysZhai = legal.zhai ? game.wild : null;
    this.#underZhai = whyNoWilds(rules, game) === "zhai";
    // The lowest raise of the same kind, but not a switch to wilds, which is no small step.
    const standing = readBid(game.history[game.toBeat ?? -1]?.move ?? "");
    const switchesToWilds = (/** @type {Bid} */ { face }) => Number(face === game.wild && face !== standing?.face);
    const switchesKind = (/** @type {Bid} */ bid) => Number(this.#isZhai(bid) !== this.#underZhai);
    this.#lowest.sort(
      (a, b) => switchesKind(a) - switchesKind(b) || switchesToWilds(a) - switchesToWilds(b) || a.quantity - b.quantity,
    );
    // An opening bid starts from a face's fair share of the table, which saves a lot of tapping.
    if (calls.length === 0) this.#wanted = Math.floor(most / rules.faces.length);
    this.#bid = this.#asWanted(this.#lowest[0]);
    this.#zhai = this.#isZhai(this.#bid);
    this.#faces = (this.#bid.face === SUM ? [] : this.#ranked).map((face) =>
      el(
        "button",
        { type: "button", value: face, "aria-label": faceName(rules, face), onclick: () => this.#pickFace(face) },
        piece(rules, face),
      ),
    );
    this.#switch.textContent = say(this.#underZhai ? "turn-fly" : "turn-zhai");
    measured(this, { count: this.#faces.length });
    this.append(
      el("div", { class: "faces", role: "group", "aria-label": say("turn-face") }, ...this.#faces),
      el("div", { class: "stepper" }, this.#less, this.#shown, this.#more, legal.zhai && this.#switch),
    );
    this.#show();
  }

  get move() {
    return bidText(this.#bid);
  }

  /** What the button that makes the bid says. */
  get action() {
    return sayWith(this.#flies ? "turn-fly-to" : "turn-bid", { bid: this.#picture() });
  }

  /** What is picked, for a screen reader. */
  get words() {
    const bid = bidWords(this.#rules, this.#bid);
    return this.#flies ? say("turn-fly-to", { bid }) : bid;
  }

  /** Moves to this bid, if it is one. @param {string} move */
  suggest(move) {
    const bid = readBid(move);
    if (!bid) return;
    this.#wanted = bid.quantity;
    this.#pickFace(bid.face, this.#isZhai(bid));
  }

  /** Says whether the key is one of the picker's. @param {string} key */
  press(key) {
    const { star } = this.#rules;
    if (key === "ArrowUp" || key === "ArrowDown") this.#step(key === "ArrowUp" ? 1 : -1);
    else if (key.startsWith("Arrow")) this.#pickBeside(key === "ArrowLeft" ? -1 : 1);
    else if (/^\d$/.test(key)) this.#pickFace(Number(key));
    else if (key === "*" && star !== null) this.#pickFace(star);
    else if (key === (this.#underZhai ? "f" : "z") && this.#switch.isConnected) this.#switch.click();
    else return false;
    return true;
  }

  get #flies() {
    return this.#underZhai && !this.#isZhai(this.#bid);
  }

  /** @param {Bid} bid */
  #isZhai({ face, zhai }) {
    return Boolean(zhai) || face === this.#alwaysZhai;
  }

  /** @param {number} face */
  #lowestOn(face, zhai = this.#zhai) {
    return this.#lowest.find((bid) => bid.face === face && (bid.zhai === zhai || face === this.#alwaysZhai));
  }

  /** The bid that the switch leads to: on the same face if it can be, and otherwise the lowest. */
  #ofOtherKind() {
    const others = this.#lowest.filter((bid) => this.#isZhai(bid) !== this.#isZhai(this.#bid));
    return others.find(({ face }) => face === this.#bid.face) ?? others.at(0);
  }

  /** @param {Bid} lowest */
  #asWanted(lowest) {
    return { ...lowest, quantity: Math.max(lowest.quantity, this.#wanted) };
  }

  /** @param {number} face */
  #pickFace(face, zhai = this.#zhai) {
    const lowest = this.#lowestOn(face, zhai);
    const marked = zhai && face !== this.#alwaysZhai;
    if (!lowest) return this.#on.why(bidText({ ...this.#bid, face, zhai: marked }));
    this.#zhai = zhai;
    this.#bid = this.#asWanted(lowest);
    this.#show();
    this.#on.change();
  }

  /** @param {number} by */
  #pickBeside(by) {
    const faces = this.#ranked.filter((face) => this.#lowestOn(face));
    const beside = faces[faces.indexOf(this.#bid.face) + by];
    if (beside !== undefined) this.#pickFace(beside);
  }

  #switchKind() {
    const zhai = !this.#isZhai(this.#bid);
    // With no such bid, this asks why of a face that could be of either kind.
    this.#pickFace(this.#ofOtherKind()?.face ?? this.#ranked[0], zhai);
  }

  /** @param {number} by */
  #step(by) {
    const quantity = this.#bid.quantity + by;
    if (!this.#allows(quantity)) return this.#on.why(bidText({ ...this.#bid, quantity }));
    this.#wanted = quantity;
    this.#pickFace(this.#bid.face);
  }

  /** @param {number} quantity */
  #allows(quantity) {
    return quantity >= (this.#lowestOn(this.#bid.face)?.quantity ?? 0) && quantity <= this.#most;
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
    return movePicture(this.#rules, { move: this.move, words: bidWords(this.#rules, this.#bid) });
  }

  #show() {
    for (const face of this.#faces) {
      face.ariaPressed = String(Number(face.value) === this.#bid.face);
      face.ariaDisabled = String(!this.#lowestOn(Number(face.value)));
    }
    this.#switch.ariaPressed = String(this.#isZhai(this.#bid) !== this.#underZhai);
    this.#switch.ariaDisabled = String(!this.#ofOtherKind());
    this.#less.ariaDisabled = String(!this.#allows(this.#bid.quantity - 1));
    this.#more.ariaDisabled = String(!this.#allows(this.#bid.quantity + 1));
    fill(this.#shown, this.#picture());
  }
}

customElements.define("liars-bid-picker", BidPicker);
