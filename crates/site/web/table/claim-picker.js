// Choosing a claim about the cup. Those that the cup makes true are marked.

/** @import { Offer } from "protocol" */
import { traitsOf } from "../games/traits.js";
import { check, el, radios, redraw, unseen } from "../lib/dom.js";
import { say } from "../lib/words.js";

export class ClaimPicker extends HTMLElement {
  #offers;
  #offer;
  #groupOf;
  #groups;
  #onchange;
  #covered;
  /** The claim to beat, which is on offer where it may be passed on unchanged. */
  #standing;
  /** The first digit of a claim that is being typed. */
  #typed = "";
  /** The claims under the chosen group's button, where there are several. It sits beside the action. */
  variants = el("select", { "aria-label": say("turn-claim-faces"), onchange: () => this.suggest(this.variants.value) });

  /**
   * @param {import("../net/session.js").Play} play
   * @param {Offer[]} offers at least one
   * @param {boolean} covered whether the cup is hidden, and with it which claims are true
   * @param {() => void} onchange
   */
  constructor({ rules, game }, offers, covered, onchange) {
    super();
    const { claimGroup } = traitsOf(rules.game);
    this.#groupOf = (/** @type {Offer} */ offer) => claimGroup?.(offer.move) ?? offer.words;
    this.#offers = covered ? offers.map((offer) => ({ ...offer, holds: null })) : offers;
    this.#covered = covered && offers[0].holds !== null;
    this.#standing = game.history[game.toBeat ?? -1]?.move;
    this.#onchange = onchange;
    this.#offer = best(this.#offers);
    const names = [...new Set(offers.map(this.#groupOf))];
    this.#groups = radios(
      say("turn-your-claim"),
      names.map((name) => {
        const { move, holds } = best(this.#under(name));
        const same = move === this.#standing;
        const label = el("span", { class: same ? "same" : holds ? "true" : "" }, say("board-claim", { claim: name }));
        const note = same ? say("turn-claim-same") : holds && say("turn-claim-true");
        return [name, label, note && unseen(` ${note}`)];
      }),
      (name) => this.suggest(best(this.#under(name)).move),
      names.every((name) => name.length <= 3) ? "claims short" : "claims",
    );
    this.append(this.#groups);
    this.#show();
  }

  get move() {
    return this.#offer.move;
  }

  /** What the button that makes the claim says. */
  get action() {
    const { words: claim, holds } = this.#offer;
    if (this.#passesOn) return [twoLines(say("turn-pass-on", { claim }), say("turn-pass-on-how"))];
    const truth = this.#covered ? "" : say("turn-claim-truth", { holds: holds ?? "unseen" });
    return [twoLines(say("turn-claim", { claim }), truth)];
  }

  /** What is picked, for a screen reader. */
  get words() {
    const { words: claim, holds } = this.#offer;
    if (this.#passesOn) return say("turn-pass-on-picked", { claim });
    return this.#covered ? claim : say("turn-claim-picked", { claim, holds: holds ?? "unseen" });
  }

  /** Moves to this claim, if it is one. @param {string} move */
  suggest(move) {
    this.#offer = this.#offers.find((offer) => offer.move === move) ?? this.#offer;
    this.#show();
    this.#onchange();
  }

  /** Says whether the key is one of the picker's. @param {string} key */
  press(key) {
    const by = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[key];
    if (by) this.suggest(this.#offers[this.#offers.indexOf(this.#offer) + by]?.move);
    else if (/^\d$/.test(key)) this.#type(key);
    else return false;
    return true;
  }

  get #passesOn() {
    return this.move === this.#standing;
  }

  /** Claims that are numbers are typed. Of others, a digit picks the button in that place. @param {string} digit */
  #type(digit) {
    const numbers = this.#offers.map(({ move }) => move).filter((move) => /^\d+$/.test(move));
    if (numbers.length === 0) return this.#groups.querySelectorAll("input")[Number(digit) - 1]?.click();
    const whole = numbers.find((move) => move === this.#typed + digit);
    const move = whole ?? numbers.find((move) => move.startsWith(digit));
    this.#typed = whole ? "" : digit;
    if (move) this.suggest(move);
  }

  /** @param {string} group */
  #under(group) {
    return this.#offers.filter((offer) => this.#groupOf(offer) === group);
  }

  #show() {
    const group = this.#groupOf(this.#offer);
    const variants = this.#under(group);
    check(this.#groups, group);
    redraw(this.variants, group, () =>
      variants.map(({ move }) =>
        el(
          "option",
          { value: move },
          (move.match(/\d/g) ?? []).map((face) => say("turn-claim-face", { face })).join(", "),
        ),
      ),
    );
    this.variants.value = this.move;
    this.variants.hidden = variants.length < 2;
  }
}

customElements.define("liars-claim-picker", ClaimPicker);

/** @type {(first: string, second: string) => HTMLElement} */
const twoLines = (first, second) => el("span", { class: "two-lines" }, first, el("small", {}, ` ${second}`));

/** The highest true claim, or else the smallest lie. @param {Offer[]} offers */
const best = (offers) => offers.findLast((offer) => offer.holds) ?? offers[0];
