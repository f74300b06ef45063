// Choosing a claim about the cup. Those that the cup makes true are marked.

/** @import { Offer, RulesInfo } from "protocol" */
import { faceOf } from "../games/faces.js";
import { capital, check, el, radios, redraw, unseen } from "../lib/dom.js";

export class ClaimPicker extends HTMLElement {
  #offers;
  #offer;
  #groupOf;
  #groups;
  #onchange;
  /** The claims under the chosen group's button, where there are several. It sits beside the action. */
  variants = el("select", { "aria-label": "Faces", onchange: () => this.suggest(this.variants.value) });

  /**
   * @param {RulesInfo} rules
   * @param {Offer[]} offers at least one
   * @param {() => void} onchange
   */
  constructor(rules, offers, onchange) {
    super();
    const { claimGroup = String } = faceOf(rules.game);
    this.#groupOf = (/** @type {Offer} */ offer) => claimGroup(offer.move);
    this.#offers = offers;
    this.#onchange = onchange;
    this.#offer = best(offers);
    const names = [...new Set(offers.map(this.#groupOf))];
    this.#groups = radios(
      "Your claim",
      names.map((name) => {
        const { holds } = best(this.#under(name));
        return [name, el("span", { class: holds ? "true" : "" }, capital(name)), holds && unseen(" (true)")];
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
    const { words, holds } = this.#offer;
    const truth = holds === null ? "without looking" : holds ? "the truth" : "a bluff";
    return [el("span", { class: "two-lines" }, `Claim ${words}`, el("small", {}, ` ${truth}`))];
  }

  /** Moves to this claim, if it is one. @param {string} move */
  suggest(move) {
    this.#offer = this.#offers.find((offer) => offer.move === move) ?? this.#offer;
    this.#show();
    this.#onchange();
  }

  /** @param {string} key */
  press(key) {
    const by = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[key];
    if (by) this.suggest(this.#offers[this.#offers.indexOf(this.#offer) + by]?.move);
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
        el("option", { value: move }, (move.match(/\d/g) ?? []).map((face) => `${face}s`).join(", ")),
      ),
    );
    this.variants.value = this.move;
    this.variants.hidden = variants.length < 2;
  }
}

customElements.define("liars-claim-picker", ClaimPicker);

/** The highest true claim, or else the smallest lie. @param {Offer[]} offers */
const best = (offers) => offers.findLast((offer) => offer.holds) ?? offers[0];
