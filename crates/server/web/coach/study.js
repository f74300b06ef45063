// A reviewed game, stepped through move by move.

/** @import { Review } from "coach" */
import { button, el, fill, icon } from "../lib/dom.js";
import { board } from "./board.js";
import { chart } from "./chart.js";
import { moveList } from "./move-list.js";
import { reportCards } from "./report-cards.js";
import { isError, stepsOf } from "./steps.js";
import { verdict } from "./verdict.js";

export class Study extends HTMLElement {
  #review;
  #steps;
  #index = 0;
  #board = el("section", { class: "board felt", "aria-label": "The table" });
  #verdict = el("section", { class: "verdict card stack", "aria-label": "The coach", "aria-live": "polite" });
  /** The parts that mark the current move. */
  #followers;
  #back;
  #on;

  /** @param {Review} review one with at least one move */
  constructor(review) {
    super();
    this.#review = review;
    this.#steps = stepsOf(review);
    /** @param {number} index */
    const go = (index) => this.#go(index);
    /** From far down the page, as on a phone. @param {number} index */
    const visit = (index) => {
      go(index);
      this.#board.scrollIntoView({ block: "nearest" });
    };
    const [course, moves] = [chart(review, this.#steps, go), moveList(review, this.#steps, visit)];
    this.#followers = [course, moves];
    /** @type {(name: string, label: string, onclick: () => void) => HTMLElement} */
    const control = (name, label, onclick) =>
      el("button", { type: "button", class: "button", "aria-label": label, title: label, onclick }, icon(name));
    this.#back = [
      control("first", "Previous round", () => this.#turn(-1)),
      control("back", "Previous move", () => go(this.#index - 1)),
    ];
    this.#on = [
      control("on", "Next move", () => go(this.#index + 1)),
      control("last", "Next round", () => this.#turn(1)),
    ];
    const errors = this.#steps.filter((step) => isError(step.move));
    const nextError = button("button primary", () => visit(this.#after(errors)), "Next error");
    nextError.disabled = errors.length === 0;
    this.tabIndex = -1;
    fill(
      this,
      el(
        "div",
        { class: "centre" },
        this.#board,
        el("nav", { class: "controls", "aria-label": "Moves" }, ...this.#back, nextError, ...this.#on),
        course.element,
      ),
      el("div", { class: "side" }, this.#verdict, moves.element),
      reportCards(review, this.#steps, (among) => visit(this.#after(among))),
    );
  }

  connectedCallback() {
    addEventListener("keydown", this.#key);
    const [number, at] = location.hash.slice(1).split(".").map(Number);
    this.#go(this.#steps.findIndex((step) => step.number === number && step.at === at - 1));
  }

  disconnectedCallback() {
    removeEventListener("keydown", this.#key);
    clearTimeout(this.#saving);
  }

  /** @param {KeyboardEvent} event */
  #key = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (event.shiftKey) this.#turn(step);
    else this.#go(this.#index + step);
  };

  /** The first of these after the current move, going round. @param {{index: number}[]} steps */
  #after(steps) {
    return (steps.find((step) => step.index > this.#index) ?? steps[0]).index;
  }

  /** Goes to the start of a round. @param {number} by */
  #turn(by) {
    const { number, at } = this.#steps[this.#index];
    const wanted = by < 0 && at > 0 ? number : number + by;
    this.#go(this.#steps.find((step) => step.number >= wanted)?.index ?? Infinity);
  }

  #saving = 0;

  /** @param {number} index */
  #go(index) {
    const last = this.#steps.length - 1;
    this.#index = Math.max(0, Math.min(index, last));
    const step = this.#steps[this.#index];
    fill(this.#board, ...board(this.#review, step));
    fill(this.#verdict, ...verdict(this.#review, step));
    for (const follower of this.#followers) follower.mark(this.#index);
    for (const control of this.#back) control.ariaDisabled = String(this.#index === 0);
    for (const control of this.#on) control.ariaDisabled = String(this.#index === last);
    // Browsers ration changes of address, and scrubbing the chart makes many.
    clearTimeout(this.#saving);
    this.#saving = setTimeout(() => history.replaceState(history.state, "", `#${step.number}.${step.at + 1}`), 200);
  }
}

customElements.define("liars-study", Study);
