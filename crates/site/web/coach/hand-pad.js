// Where a hand is tapped or typed in, with the size of the table.

/** @import { OddsTable } from "coach" */
/** @import { GameInfo, RulesInfo } from "protocol" */
import { button, el, fill, iconButton } from "../lib/dom.js";
import { faceName, piece } from "../lib/pieces.js";
import { say } from "../lib/words.js";

/** Hands shrink only where the score is the dice themselves. @param {Pick<RulesInfo, "noun">} rules */
const handsStayFull = ({ noun }) => noun !== "die";

export class HandPad extends HTMLElement {
  /** @type {number[]} */
  #hand = [];
  /** @type {Pick<RulesInfo, "game" | "bills" | "cup" | "faces" | "star" | "noun">} */
  #rules = { game: "", bills: false, cup: null, faces: [], star: null, noun: "" };
  #full = 0;
  #onchange;
  #slots = el("div", { class: "slots", role: "group", "aria-label": say("odds-page-hand") });
  #prompt = el("p", { class: "muted grow" });
  #keys = el("div", { class: "keys", role: "group", "aria-label": say("odds-page-keys") });
  #size = el("input", { id: "size", type: "number", inputmode: "numeric", oninput: () => this.#onchange() });
  #sizeLabel = el("label", { for: "size", class: "grow" });
  #stepper = el(
    "div",
    { class: "row stepper" },
    this.#sizeLabel,
    iconButton("minus", say("odds-page-fewer"), () => this.#resize(-1)),
    this.#size,
    iconButton("plus", say("odds-page-more"), () => this.#resize(1)),
  );

  /** @param {() => unknown} onchange */
  constructor(onchange) {
    super();
    this.#onchange = onchange;
    this.className = "felt stack";
    const clear = button("button small", () => this.#hold([]), say("odds-page-clear"));
    fill(this, el("div", { class: "row" }, this.#prompt, clear), this.#slots, this.#keys, this.#stepper);
  }

  connectedCallback() {
    addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLInputElement) return;
      if (event.key === "Backspace") this.#hold(this.#hand.slice(0, -1));
      else if (/^\d$/.test(event.key)) this.#hold([...this.#hand, Number(event.key)]);
    });
  }

  /**
   * @param {GameInfo} about
   * @param {RulesInfo} rules
   * @param {OddsTable} blank the odds at the usual table, with no hand
   * @param {URLSearchParams} given a hand and a table size to start from
   */
  setUp(about, rules, blank, given) {
    const { bills, cup, faces } = rules;
    const same = rules.game === this.#rules.game;
    const full = handsStayFull(rules);
    const sameMeasure = same && full === handsStayFull(this.#rules);
    this.#rules = rules;
    this.#full = blank.handSize;
    this.hidden = this.#full === 0;
    this.#stepper.hidden = cup !== null;
    this.#prompt.textContent = say(
      bills ? "odds-page-prompt-bill" : cup ? "odds-page-prompt-cup" : "odds-page-prompt-dice",
    );
    this.#sizeLabel.textContent = say("odds-page-size", { full });
    Object.assign(this.#size, { min: 2, max: about.maxPlayers * (full ? 1 : this.#full) });
    if (!sameMeasure)
      this.#size.value = given.get(full ? "players" : "total") ?? String(full ? about.usualPlayers : blank.total);
    /** @param {number} face */
    const key = (face) =>
      el(
        "button",
        {
          type: "button",
          class: "button",
          "aria-label": say("odds-page-add", { face: faceName(rules, face) }),
          onclick: () => this.#hold([...this.#hand, face]),
        },
        piece(rules, face),
      );
    fill(this.#keys, ...faces.toSorted().map(key));
    this.#draw(same ? this.#hand : [...(given.get("hand") ?? "").replace(/\D/g, "")].map(Number));
  }

  /** The hand and the table's size, as the server takes them. @returns {Record<string, string>} */
  get query() {
    const hand = this.#hand.join("");
    if (this.#rules.cup) return { hand };
    const size = String(this.#size.valueAsNumber || 0);
    // A hand that is never short has the rest of it unseen.
    return handsStayFull(this.#rules) ? { hand: hand.padEnd(this.#full, "?"), players: size } : { hand, total: size };
  }

  /** @param {number} by */
  #resize(by) {
    this.#size.stepUp(by);
    this.#onchange();
  }

  /** @param {number[]} hand */
  #hold(hand) {
    this.#draw(hand);
    this.#onchange();
  }

  /** @param {number[]} hand */
  #draw(hand) {
    this.#hand = hand.filter((face) => this.#rules.faces.includes(face)).slice(0, this.#full);
    const held = this.#hand.map((face, at) =>
      el(
        "button",
        {
          type: "button",
          "aria-label": say("odds-page-remove", { face: faceName(this.#rules, face) }),
          onclick: () => this.#hold(this.#hand.toSpliced(at, 1)),
        },
        piece(this.#rules, face),
      ),
    );
    const focused = this.#slots.contains(document.activeElement);
    fill(
      this.#slots,
      ...held,
      ...Array.from({ length: this.#full - held.length }, () => el("span", { class: "slot" })),
    );
    if (focused) (held[0] ?? this.#keys.querySelector("button"))?.focus();
  }
}

customElements.define("liars-hand-pad", HandPad);
