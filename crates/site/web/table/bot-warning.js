// The warning that a bot is about to move for this player.

/** @import { Session } from "../net/session.js" */
import { announce } from "../lib/announce.js";
import { say } from "../lib/words.js";

const WARNING_SECONDS = 5;

export class BotWarning extends HTMLElement {
  #session;
  #timer = 0;

  /** @param {Session} session */
  constructor(session) {
    super();
    this.#session = session;
    this.className = "connection";
    this.hidden = true;
  }

  render() {
    clearTimeout(this.#timer);
    const text = this.#text();
    if (text && this.hidden) announce(text);
    this.hidden = !text;
    this.textContent = text;
    if (this.#session.deadline !== null) this.#timer = setTimeout(() => this.render(), 250);
  }

  disconnectedCallback() {
    clearTimeout(this.#timer);
  }

  #text() {
    const { you, me, deadline, online, pending } = this.#session;
    if (!you?.legal || !online || pending) return "";
    if (me?.minded) return say("turn-bot-now");
    const seconds = deadline === null ? Infinity : Math.ceil((deadline - Date.now()) / 1000);
    return seconds <= WARNING_SECONDS ? say("turn-bot-soon", { seconds: Math.max(seconds, 1) }) : "";
  }
}

customElements.define("liars-bot-warning", BotWarning);
