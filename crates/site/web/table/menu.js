// The table's menu: who is here, the host's controls, the invitation and the way out.

/** @import { TableState } from "protocol" */
/** @import { Doorman } from "../lobby/join.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Stage } from "./stage.js" */
import { button, el, sheet } from "../lib/dom.js";
import { confirmFirst } from "../lobby/confirm.js";
import { EveningCard } from "../lobby/evening.js";
import { invitation } from "../lobby/invite.js";
import { TableOptions } from "../lobby/options.js";
import { Roster } from "../lobby/roster.js";
import { leave } from "../net/leave.js";
import { navigate } from "../net/navigate.js";
import { auditSummary } from "./audit.js";

export class Menu {
  #session;
  #stage;
  #roster;
  #options;
  #evening;
  #end = button("button", () => this.#endGame(), "End this game");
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
    this.#evening = new EveningCard(session);
  }

  open() {
    const session = this.#session;
    const { table, me } = session;
    if (!table) return;
    const replay = () => {
      this.#dialog?.close();
      this.#stage.replay();
    };
    const goHome = () => {
      leave(table.code);
      navigate("/");
    };
    const playing = table.phase === "playing";
    const content = el(
      "div",
      {},
      this.#stage.lastReveal && button("button", replay, "See the last round again"),
      this.#roster,
      this.#evening,
      this.#options,
      invitation(table.code),
      auditSummary(session),
      this.#end,
      me && button("button", goHome, playing && session.you ? "Leave, and let a bot mind my seat" : "Leave the table"),
    );
    this.#dialog = sheet(`Table ${table.code}`, content);
    this.render(table);
  }

  /** @param {TableState} table */
  render(table) {
    if (!this.#dialog?.open) return;
    this.#roster.render(table);
    this.#options.render(table);
    this.#evening.render();
    this.#end.hidden = !this.#session.isHost || table.phase !== "playing";
  }

  #endGame() {
    const warning = "Nobody wins it, and its hidden dice stay hidden. Everyone goes back to the set-up.";
    confirmFirst({ title: "End this game?", warning, action: "End it" }, () => {
      this.#session.ask({ type: "end" });
      this.#dialog?.close();
    });
  }
}
