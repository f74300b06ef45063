// The strip above a table: the way home, the round, the rules in force, sound, help and the menu.

/** @import { TableState } from "protocol" */
/** @import { Doorman } from "../lobby/join.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Stage } from "./stage.js" */
import { faceOf } from "../games/faces.js";
import { el, fill, icon, iconButton, unseen } from "../lib/dom.js";
import { scoreText } from "../lib/pieces.js";
import { isMuted, setMuted, sounds } from "../lib/sound.js";
import { showHelp } from "./help.js";
import { Menu } from "./menu.js";

export class Header extends HTMLElement {
  #session;
  #stage;
  #menu;
  #title = el("h1", { class: "grow" }, unseen("Liars"));
  #rules = el("p", { class: "in-force" });
  #sound = iconButton("sound", "Sound and vibration", () => this.#mute(!isMuted()));
  #menuButton = iconButton("menu", "Table menu", () => this.#menu.open());

  /**
   * @param {Session} session
   * @param {Doorman} doorman
   * @param {Stage} stage
   */
  constructor(session, doorman, stage) {
    super();
    this.#session = session;
    this.#stage = stage;
    this.#menu = new Menu(session, doorman, stage);
    const help = () => {
      const { table } = session;
      if (table) showHelp(session.about(this.#inForce(table).game), this.#inForce(table));
    };
    const home = el("a", { href: "/", "aria-label": "Liars: all games" }, icon("logo", "logo"));
    this.className = "bar";
    this.append(home, this.#title, this.#rules, this.#sound, iconButton("help", "How to play", help), this.#menuButton);
    this.#showSound();
  }

  /** @param {TableState} table */
  render(table) {
    const { play } = this.#session;
    const rules = this.#inForce(table);
    const live = play && (table.phase === "playing" || !this.#stage.hidden);
    this.#rules.hidden = !live;
    this.#menu.render(table);
    if (!live) return fill(this.#title, unseen(`${rules.title}, table ${table.code}`));

    const round = this.#stage.round ?? play.game.round;
    const total = play.game.scores.reduce((sum, score) => sum + score);
    const face = faceOf(rules.game);
    const inPlay = face.inPlay?.(rules, play.players.length) ?? scoreText(rules, total);
    const counted = rules.cup === null && this.#stage.hidden;
    fill(
      this.#title,
      rules.rounds ? `Round ${round}/${rules.rounds}` : `Round ${round}`,
      el("small", {}, counted ? `${inPlay} in play` : rules.title),
    );
    const hints = table.hints ? "hints allowed" : play.hinted && "hints were allowed";
    const extras = [table.clock && `${table.clock} s a turn`, hints];
    // While a reveal is on show, the game has already moved on to the next round.
    const { notice } = this.#stage.reveal ?? play.game;
    const inForce = notice ? [notice] : [...rules.brief, face.reminder];
    this.#rules.textContent = [...inForce, ...extras].filter(Boolean).join(" · ");
    this.#rules.classList.toggle("special", Boolean(notice));
  }

  /** @param {TableState} table */
  #inForce(table) {
    return table.lineup && (table.phase === "playing" || !this.#stage.hidden) ? table.lineup.rules : table.rules;
  }

  /** @param {boolean} muted */
  #mute(muted) {
    setMuted(muted);
    this.#showSound();
    sounds.pop();
  }

  #showSound() {
    this.#sound.ariaPressed = String(!isMuted());
    fill(this.#sound, icon(isMuted() ? "muted" : "sound"));
  }
}

customElements.define("liars-header", Header);
