// A reviewed game, stepped through move by move.

/** @import { Review } from "coach" */
import { button, el, fill, icon } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { board } from "./board.js";
import { chart } from "./chart.js";
import { moveList } from "./move-list.js";
import { keepReader, readerOf } from "./reader.js";
import { reportCards } from "./report-cards.js";
import { reports } from "./reports.js";
import { isError, stepsOf } from "./steps.js";
import { verdict } from "./verdict.js";

export class Study extends HTMLElement {
  #review;
  #steps;
  #index = 0;
  #board = el("section", { class: "board felt", "aria-label": say("review-table") });
  #verdict = el("section", { class: "verdict card stack", "aria-label": say("review-coach"), "aria-live": "polite" });
  /** The parts that mark the current move. */
  #followers;
  #back;
  #on;
  #reports;
  /** The reader's errors, or everyone's for an onlooker. @type {{index: number}[]} */
  #errors = [];
  #nextError = button("button primary", () => this.#visit(this.#after(this.#errors)), say("review-next-error"));

  /** @param {Review} review one with at least one move */
  constructor(review) {
    super();
    this.#review = review;
    this.#steps = stepsOf(review);
    const course = chart(review, this.#steps, (index) => this.#go(index));
    const moves = moveList(review, this.#steps, (index) => this.#visit(index));
    this.#followers = [course, moves];
    /** @type {(name: string, label: string, onclick: () => void) => HTMLElement} */
    const control = (name, label, onclick) =>
      el("button", { type: "button", class: "button", "aria-label": label, title: label, onclick }, icon(name));
    this.#back = [
      control("first", say("review-previous-round"), () => this.#turn(-1)),
      control("back", say("review-previous-move"), () => this.#step(this.#index - 1)),
    ];
    this.#on = [
      control("on", say("review-next-move"), () => this.#step(this.#index + 1)),
      control("last", say("review-next-round"), () => this.#turn(1)),
    ];
    const cards = reportCards(review, this.#steps, (among) => this.#visit(this.#after(among)));
    this.#reports = reports(review, cards, (reader) => {
      keepReader(reader);
      this.#go(this.#follow(reader));
    });
    this.tabIndex = -1;
    fill(
      this,
      this.#reports.own,
      el(
        "div",
        { class: "centre" },
        this.#board,
        el(
          "nav",
          { class: "controls", "aria-label": say("review-controls") },
          ...this.#back,
          this.#nextError,
          ...this.#on,
        ),
        course.element,
      ),
      el("div", { class: "side" }, this.#verdict, moves.element),
      this.#reports.others,
    );
  }

  connectedCallback() {
    addEventListener("keydown", this.#key);
    const [number, at] = location.hash.slice(1).split(".").map(Number);
    const start = this.#follow(readerOf(this.#review));
    this.#go(this.#steps.find((step) => step.number === number && step.at === at - 1)?.index ?? start);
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
    else this.#step(this.#index + step);
  };

  /**
   * Makes this the review of one seat, and gives the move to open on: their first error, else their first move.
   * @param {number | null} reader
   */
  #follow(reader) {
    const own = this.#steps.filter(({ move }) => reader === null || move.seat === reader);
    this.#errors = own.filter(({ move }) => isError(move));
    this.#nextError.disabled = this.#errors.length === 0;
    this.#reports.show(reader);
    return reader === null ? 0 : ((this.#errors[0] ?? own[0])?.index ?? 0);
  }

  /** Whether the table is still out of sight below the report, as when a phone opens the page. */
  get #isUnread() {
    return this.#board.getBoundingClientRect().top > innerHeight / 2;
  }

  /** The first of these that the reader has not come to, going round. @param {{index: number}[]} steps */
  #after(steps) {
    const from = this.#isUnread ? this.#index : this.#index + 1;
    return (steps.find((step) => step.index >= from) ?? steps[0]).index;
  }

  /** Goes to a move from the controls, which can be used at the top of the page. @param {number} index */
  #step(index) {
    this.#go(index);
    if (this.#isUnread) this.#board.scrollIntoView();
  }

  /** Goes to a move from anywhere on the page. @param {number} index */
  #visit(index) {
    this.#step(index);
    this.#board.scrollIntoView({ block: "nearest" });
  }

  /** Goes to the start of a round. @param {number} by */
  #turn(by) {
    const { number, at } = this.#steps[this.#index];
    const wanted = by < 0 && at > 0 ? number : number + by;
    this.#step(this.#steps.find((step) => step.number >= wanted)?.index ?? Infinity);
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
