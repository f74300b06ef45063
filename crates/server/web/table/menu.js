// The table's menu: who is here, the host's controls, the invitation and the way out.

/** @import { TableState } from "protocol" */
/** @import { Doorman } from "../lobby/join.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Stage } from "./stage.js" */
import { button, el, sheet } from "../lib/dom.js";
import { invitation } from "../lobby/invite.js";
import { TableOptions } from "../lobby/options.js";
import { Roster } from "../lobby/roster.js";
import { navigate } from "../net/navigate.js";
import { auditSummary } from "./audit.js";

export class Menu {
  #session;
  #stage;
  #roster;
  #options;
  /** @type {HTMLDialogElement | undefined} */
  #dialog;

  /**
   * @param {Session} session
   * @param {Doorman} doorman
   * @param {Stage} stage
   */
  constructor(session, doorman, stage) {
    this.#session = session;
    this.#stage = stage;
    this.#roster = new Roster(session, doorman);
    this.#options = new TableOptions(session);
  }

  open() {
    const session = this.#session;
    const { table, me } = session;
    if (!table) return;
    const replay = () => {
      this.#dialog?.close();
      this.#stage.replay();
    };
    const leave = () => {
      session.send({ type: "leave" });
      navigate("/");
    };
    const playing = table.phase === "playing";
    const content = el(
      "div",
      {},
      this.#stage.lastReveal && button("button", replay, "See the last round again"),
      this.#roster,
      this.#options,
      invitation(table.code),
      auditSummary(session),
      me && button("button", leave, playing && session.you ? "Leave, and let a bot mind my seat" : "Leave the table"),
    );
    this.#dialog = sheet(`Table ${table.code}`, content);
    this.render(table);
  }

  /** @param {TableState} table */
  render(table) {
    if (!this.#dialog?.open) return;
    this.#roster.render(table);
    this.#options.render(table);
  }
}
