// A table between games: the last result or the invitation, the players, the rules and the button that starts.

/** @import { TableState } from "protocol" */
/** @import { Session } from "../net/session.js" */
/** @import { Doorman } from "./join.js" */
import { button, el, redraw } from "../lib/dom.js";
import { auditSummary } from "../table/audit.js";
import { invitation } from "./invite.js";
import { TableOptions } from "./options.js";
import { results } from "./results.js";
import { Roster } from "./roster.js";
import { Setup } from "./setup.js";

export class Lobby extends HTMLElement {
  #session;
  #doorman;
  #top = el("div");
  #audit = el("div");
  #roster;
  #setup;
  #options;
  #start = el("div");
  /** On a phone the set-up is out of sight, so the host is reminded of it beside the start button. */
  #summary = button("summary name", () => this.#setup.scrollIntoView());
  #resultShown = 0;

  /**
   * @param {Session} session
   * @param {Doorman} doorman
   */
  constructor(session, doorman) {
    super();
    this.#session = session;
    this.#doorman = doorman;
    this.#roster = new Roster(session, doorman);
    this.#setup = new Setup(session);
    this.#options = new TableOptions(session);
    this.append(
      el("div", { class: "stack" }, this.#top, this.#roster),
      el("div", { class: "stack" }, this.#setup, this.#options),
      el("div", { class: "start" }, this.#summary, this.#start),
    );
  }

  /** @param {TableState} table */
  render(table) {
    const session = this.#session;
    const { play, me, auditor } = session;
    const result = play?.game.result;
    redraw(this.#top, result && [play.number, Boolean(me)], () => [
      result ? results(session, play, result, this.#audit) : invitation(table.code),
    ]);
    redraw(this.#audit, play && [play.number, auditor.verdicts(play.number)], () => [auditSummary(session)]);
    if (result && this.#resultShown !== play.number) {
      this.#resultShown = play.number;
      scrollTo(0, 0);
      if (!document.querySelector("dialog[open]")) this.#top.querySelector("h2")?.focus({ preventScroll: true });
    }
    this.classList.toggle("guest", !session.isHost && !result);
    this.#summary.hidden = !session.isHost;
    this.#summary.textContent = `Set-up: ${[table.rules.title, ...table.rules.brief].join(" · ")}`;
    this.#roster.render(table);
    this.#setup.render(table);
    this.#options.render(table);
    this.#renderStart(table);
  }

  /** @param {TableState} table */
  #renderStart(table) {
    const session = this.#session;
    const { me, isHost } = session;
    const missing = session.about(table.rules.game).minPlayers - table.members.filter(({ seated }) => seated).length;
    const host = table.members.find(({ id }) => id === table.host)?.name ?? "the host";
    const again = table.lineup?.rules.game === table.rules.game;
    redraw(this.#start, [isHost, me?.seated, missing > 0, host, again], () => {
      if (!me) return [button("button primary", () => this.#doorman.open(), "Join")];
      if (isHost && missing > 0) return [el("p", {}, "Invite a friend or add a bot to start.")];
      if (isHost)
        return [button("button primary", () => session.ask({ type: "start" }), again ? "Rematch" : "Start the game")];
      if (!me.seated)
        return [
          button(
            "button primary",
            () => session.ask({ type: "sit", on: true }),
            again ? "Sit in for the rematch" : "Take a seat",
          ),
        ];
      return [el("p", {}, `Waiting for ${host} to start${again ? " the rematch" : ""}…`)];
    });
  }
}

customElements.define("liars-lobby", Lobby);
