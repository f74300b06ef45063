// Joining a table, which takes a nickname and nothing else, and changing that name.

/** @import { TableState } from "protocol" */
/** @import { Session } from "../net/session.js" */
import { button } from "../lib/dom.js";
import { askNickname } from "../lib/nickname.js";
import { remember } from "../lib/storage.js";

export class JoinDialog {
  #session;
  #greeted = false;
  /** The request that the server has yet to answer. @type {{done(): void, refuse(error: Error): void} | null} */
  #asking = null;
  /** @type {HTMLDialogElement | undefined} */
  #dialog;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Follows a change at the table. A stranger is asked in once. */
  update() {
    const { me } = this.#session;
    if (me) this.#asking?.done();
    else if (!this.#greeted) this.open();
    this.#greeted = true;
  }

  /** Says whether a refusal was the answer to a name, and has been shown. @param {string} message */
  refuse(message) {
    this.#asking?.refuse(new Error(message));
    return Boolean(this.#asking);
  }

  open() {
    const { table, me } = this.#session;
    if (!table) return;
    const words = me
      ? { title: "Change your name", action: "Change it", value: me.name }
      : {
          title: `Join ${table.rules.title}`,
          action: "Join",
          intro: this.#intro(table),
          extra: button("button", () => this.#dialog?.close(), "Just watch"),
        };
    this.#dialog = askNickname(words, (name) => this.#join(name));
  }

  /** What joining will get a newcomer. @param {TableState} table */
  #intro({ members, owner, phase, rules }) {
    const host = members.find(({ id }) => id === owner);
    if (members.filter(({ seated }) => seated).length >= this.#session.about(rules.game).maxPlayers)
      return "Every seat is taken. Join to watch, and sit in when one is free.";
    if (phase === "playing") return "A game is on. Join to watch it and play in the next.";
    return host && `${host.name} has a seat for you.`;
  }

  /** @param {string} name */
  async #join(name) {
    try {
      await new Promise((done, refuse) => {
        this.#asking = { done: () => done(null), refuse };
        if (name === this.#session.me?.name) return done(null);
        this.#session.ask({ type: "join", name });
        setTimeout(() => refuse(new Error("The table did not answer. Try again.")), 8000);
      });
      remember("name", name);
    } finally {
      this.#asking = null;
    }
  }
}

export { JoinDialog as Doorman };
