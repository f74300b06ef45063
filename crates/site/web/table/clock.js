// The turn clock: seconds left, in a ring that empties.

import { measured } from "../lib/dom.js";
import { say } from "../lib/words.js";

const HURRY_SECONDS = 5;

export class Clock extends HTMLElement {
  #timer = 0;

  /**
   * @param {number | null} deadline by `Date.now`
   * @param {number | null} seconds the whole allowance
   */
  run(deadline, seconds) {
    clearTimeout(this.#timer);
    this.hidden = deadline === null || seconds === null;
    if (deadline === null || seconds === null) return;
    // The deadline also allows for reading the last reveal.
    const left = Math.max(0, Math.min(seconds, Math.ceil((deadline - Date.now()) / 1000)));
    this.role = "timer";
    this.ariaLabel = say("turn-seconds-left", { seconds: left });
    this.textContent = left < 100 ? String(left) : say("turn-minutes", { minutes: Math.ceil(left / 60) });
    this.classList.toggle("hurry", left <= HURRY_SECONDS);
    measured(this, { left: left / seconds });
    if (left > 0) this.#timer = setTimeout(() => this.run(deadline, seconds), 250);
  }

  disconnectedCallback() {
    clearTimeout(this.#timer);
  }
}

customElements.define("liars-clock", Clock);
