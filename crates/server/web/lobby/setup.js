// The next game and its rules. The host picks a preset, with the options behind it; the others read them.
// Every control is made from the catalogue.

/** @import { GameInfo, RulesInfo, SettingInfo, TableState } from "protocol" */
/** @import { Session } from "../net/session.js" */
import { getRules, reason } from "../lib/api.js";
import { check, el, label, radios, redraw } from "../lib/dom.js";
import { lastRules, rememberRules } from "../lib/storage.js";
import { howToPlay, rulesList } from "../table/help.js";
import { setting } from "./options.js";

export class Setup extends HTMLElement {
  #session;
  #games;
  #body = el("div", { class: "stack" });
  #problem = el("p", { class: "problem", role: "alert" });
  /** Each puts the table's rules into one control. @type {((rules: RulesInfo) => void)[]} */
  #fillers = [];
  /** The changes asked for so far, in order, so that each builds on the one before. */
  #changes = Promise.resolve();
  /** @type {RulesInfo | undefined} */
  #rules;

  /** @param {Session} session */
  constructor(session) {
    super();
    this.#session = session;
    const choices = session.catalogue.games.map(({ name, title }) => /** @type {[string, string]} */ ([name, title]));
    this.#games = radios("Game", choices, (game) => this.#change(game, () => lastRules(game), this.#games));
    this.className = "card stack";
    this.append(this.#body);
  }

  /** @param {TableState} table */
  render({ rules }) {
    const { isHost } = this.#session;
    const game = this.#session.about(rules.game);
    this.#rules = rules;
    if (isHost !== this.#games.isConnected) isHost ? this.prepend(this.#games) : this.#games.remove();
    check(this.#games, rules.game);
    redraw(this.#body, isHost ? game.name : rules, () => {
      this.#fillers = [];
      return [el("h2", {}, game.title), ...(isHost ? this.#form(game) : summary(game, rules))];
    });
    for (const fill of this.#fillers) fill(rules);
  }

  /** @param {GameInfo} game */
  #form(game) {
    const presets = radios(
      "Preset",
      game.presets.map(({ name }) => [name, label(name)]),
      (preset) => this.#change(game.name, () => preset, presets),
    );
    const about = el("p", { class: "muted" });
    const reset = el("button", {
      type: "button",
      class: "button small",
      onclick: () => this.#change(game.name, (rules) => rules.preset, presets),
    });
    this.#fillers.push(({ preset, text }) => {
      check(presets, preset);
      about.textContent =
        text === preset ? (game.presets.find(({ name }) => name === preset)?.help ?? "") : `Your house rules: ${text}`;
      reset.textContent = `Back to plain ${label(preset)}`;
      reset.hidden = text === preset;
    });
    const controls = (/** @type {boolean} */ prominent) =>
      game.settings.filter((each) => each.prominent === prominent).map((each) => this.#control(game, each));
    return [
      game.presets.length > 1 && presets,
      about,
      ...controls(true),
      el(
        "details",
        { open: game.settings.length === 1 },
        el("summary", {}, "House rules"),
        el("div", { class: "stack" }, ...controls(false), reset),
      ),
    ];
  }

  /** @type {(game: GameInfo, option: SettingInfo) => HTMLElement} */
  #control(game, { name, label: title, range, choices }) {
    const input = range
      ? el("input", { type: "number", inputmode: "numeric", min: range[0], max: range[1] })
      : el("select", {}, ...choices.map((choice) => el("option", { value: choice.name }, label(choice.name))));
    const help = el("span");
    const row = setting(title, input, help);
    input.addEventListener("change", () => {
      const { value } = input;
      const options = (/** @type {RulesInfo} */ rules) =>
        Object.entries(rules.values).map(([option, old]) => `${option}=${option === name ? value : old?.name}`);
      this.#change(game.name, (rules) => [rules.preset, ...options(rules)].join(", "), row);
      editing = false;
    });
    // Someone joining must not wipe a number that is half typed.
    let editing = false;
    input.addEventListener("input", () => {
      editing = true;
    });
    this.#fillers.push(({ values }) => {
      if (!editing) input.value = values[name]?.name ?? "";
      help.textContent = values[name]?.help ?? "";
    });
    return row;
  }

  /**
   * Asks for other rules. If they make no sense, the reason is shown under `source`.
   * @type {(game: string, text: (rules: RulesInfo) => string, source: HTMLElement) => void}
   */
  #change(game, text, source) {
    this.#changes = this.#changes.then(async () => {
      const session = this.#session;
      this.#problem.remove();
      try {
        this.#rules = await getRules(game, this.#rules ? text(this.#rules) : "");
        session.ask({ type: "setup", game, rules: this.#rules.text });
        rememberRules(this.#rules);
      } catch (error) {
        this.#problem.textContent = reason(error);
        source.after(this.#problem);
        if (session.table) this.render(session.table);
      }
    });
  }
}

customElements.define("liars-setup", Setup);

/** What a guest reads while waiting. @type {(game: GameInfo, rules: RulesInfo) => HTMLElement[]} */
const summary = (game, rules) => [
  howToPlay(game),
  el("details", {}, el("summary", {}, [label(rules.preset), ...rules.brief].join(" · ")), rulesList(game, rules)),
];
