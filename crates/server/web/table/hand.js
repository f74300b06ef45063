// The viewer's own place: their dice or bill, which they can cover, and the dice that they pick to reroll.

/** @import { Play } from "../net/session.js" */
import { faceOf } from "../games/faces.js";
import { button, el, measured, redraw, unseen } from "../lib/dom.js";
import { bill, cup, dice, die, SHARED_CUP } from "../lib/pieces.js";
import { scorePicture } from "./seats.js";

const COVERED = "liars-covered";

export class Hand extends HTMLElement {
  #pieces = el("div", { class: "pieces" });
  #cover = button("cover", () => this.toggleCover());
  #label = el("p", { class: "owner" });
  #onpick;
  /** The dice that can be picked. @type {HTMLButtonElement[]} */
  #pickable = [];

  /** @param {() => void} onpick */
  constructor(onpick) {
    super();
    this.#onpick = onpick;
    this.append(el("div", { class: "holding" }, this.#pieces, this.#cover), this.#label);
    this.#setCovered(Boolean(history.state?.[COVERED]));
  }

  /** The faces picked for a reroll, ascending. */
  get picked() {
    return this.#pickable.flatMap((pick) => (pick.ariaPressed === "true" ? Number(pick.value) : [])).sort();
  }

  /** Picks just these faces. @param {number[]} faces */
  pick(faces) {
    const left = [...faces];
    for (const pick of this.#pickable) {
      const at = left.indexOf(Number(pick.value));
      pick.ariaPressed = String(at >= 0);
      if (at >= 0) left.splice(at, 1);
    }
    this.#onpick();
  }

  /** Picks or unpicks the die in this place. @param {number} place */
  togglePick(place) {
    const pick = this.#pickable[place];
    if (pick) pick.ariaPressed = String(pick.ariaPressed !== "true");
    this.#onpick();
  }

  toggleCover() {
    this.#setCovered(!this.classList.contains("covered"));
  }

  /** @param {Play} play */
  render({ number, game, you, rules, players }) {
    this.hidden = !you;
    if (!you) return;
    Object.assign(this.dataset, { seat: you.seat, member: players[you.seat].member });
    const stale = you.hand.length === 0 && Boolean(you.memory);
    const held = stale ? (you.memory?.[0] ?? []) : you.hand;
    const faces = faceOf(rules.game).arrange?.(held) ?? held;
    const picking = Boolean(you.legal?.reroll);
    this.classList.toggle("stale", stale);
    this.classList.toggle("paper", rules.bills);
    measured(this, { count: faces.length });
    this.#cover.hidden = faces.length === 0;
    if (picking) this.#setCovered(false);

    redraw(this.#cover, rules.game, () => [
      !rules.bills && cup(rules.cup === null ? undefined : SHARED_CUP),
      el("span", { class: "hide" }, "Hide"),
      el("span", { class: "look" }, "Look"),
    ]);
    redraw(this.#pieces, [number, game.round, faces, picking, you.memory?.[1]], () => {
      this.#pickable = picking ? faces.map((face, place) => this.#pickButton(face, place)) : [];
      if (picking)
        return [el("span", { class: "dice", role: "group", "aria-label": "Dice to reroll" }, ...this.#pickable)];
      if (faces.length === 0) return [];
      return [unseen(rules.cup === null ? "Your hand: " : "The cup: "), rules.bills ? bill(faces) : dice(faces)];
    });
    const [score, drinks] = [game.scores[you.seat], game.drinks?.[you.seat]];
    const note = stale ? "as you last saw it" : game.wild !== null && faces.length > 0 && `${game.wild}s are wild`;
    redraw(this.#label, [players[you.seat].name, score, drinks, note], () => [
      el("span", { class: "name" }, `${players[you.seat].name} (you)`),
      el("span", { class: "score" }, ...scorePicture(rules, score, drinks)),
      note && el("span", { class: "aside" }, note),
    ]);
  }

  /** @type {(face: number, place: number) => HTMLButtonElement} */
  #pickButton(face, place) {
    const attributes = { type: "button", value: face, "aria-label": `Reroll the ${face}`, "aria-pressed": "false" };
    return el("button", { ...attributes, onclick: () => this.togglePick(place) }, die(face));
  }

  /** The page's history entry remembers it, so that a reload does not lift the cup. @param {boolean} covered */
  #setCovered(covered) {
    if (covered === this.classList.contains("covered")) return;
    this.classList.toggle("covered", covered);
    history.replaceState({ [COVERED]: covered }, "");
  }
}

customElements.define("liars-hand", Hand);
