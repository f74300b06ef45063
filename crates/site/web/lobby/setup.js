// The next game and its rules. The host picks a preset, with the options behind it; the others read them.
// Every control is made from the catalogue.

/** @import { GameInfo, Named, RulesInfo, SettingInfo, TableState } from "protocol" */
/** @import { Session } from "../net/session.js" */
import { getRules, reason } from "../lib/api.js";
import { check, el, radios, redraw } from "../lib/dom.js";
import { lastRules, rememberRules } from "../lib/storage.js";
import { say } from "../lib/words.js";
import { howToPlay, rulesList } from "../table/help.js";
import { setting } from "./options.js";

export class Setup extends HTMLElement {
  #session;
  #games;
  #body = el("div", { class: "stack" });
  #problem = el("p", { class: "problem", role: "alert" });
  /** Each puts the table's rules into one control. @type {((rules: RulesInfo) => void)[]} */
  #fillers = [];
  /** The changes asked for so far, in order, so that each builds on the one before. It gives whether the last was taken. */
  #changes = Promise.resolve(true);
  /** What has been typed into number fields and not yet taken, by option. It stays in view. @type {Map<string, string>} */
  #typed = new Map();
  /** @type {RulesInfo | undefined} */
  #rules;

  /** @param {Session} session */
  constructor(session) {
    super();
    this.#session = session;
    const choices = session.catalogue.games.map(({ name, title }) => /** @type {[string, string]} */ ([name, title]));
    this.#games = radios(say("site-game"), choices, (game) =>
      this.#startFrom(game, () => lastRules(game), this.#games),
    );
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

  /** The rules on the host's screen, with whatever is still being typed; nothing, if they make no sense. */
  async shownRules() {
    await this.#changes;
    if (!this.#rules || this.#typed.size === 0) return this.#rules;
    const field = this.querySelector(`[name="${[...this.#typed.keys()].at(-1)}"]`);
    if (await this.#setOptions(this.#rules.game, {}, field?.closest(".setting") ?? this.#games)) return this.#rules;
    field?.closest("details")?.setAttribute("open", "");
    this.#problem.scrollIntoView({ block: "center" });
  }

  /** @param {GameInfo} game */
  #form(game) {
    const presets = radios(
      say("lobby-preset"),
      game.presets.map(({ name, label }) => [name, label]),
      (preset) => this.#startFrom(game.name, () => preset, presets),
    );
    const about = el("p", { class: "muted" });
    const reset = el("button", {
      type: "button",
      class: "button small",
      onclick: () => this.#startFrom(game.name, (rules) => rules.preset, presets),
    });
    this.#fillers.push(({ preset, text }) => {
      check(presets, preset);
      const { label, help } = presetOf(game, preset);
      about.textContent = text === preset ? help : say("lobby-your-rules", { rules: text });
      reset.textContent = say("lobby-reset", { preset: label });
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
        el("summary", {}, say("lobby-house-rules")),
        el("div", { class: "stack" }, ...controls(false), reset),
      ),
    ];
  }

  /** @type {(game: GameInfo, option: SettingInfo) => HTMLElement} */
  #control(game, { name, label, range, choices }) {
    const input = range
      ? el("input", { name, type: "number", inputmode: "numeric", min: range[0], max: range[1] })
      : el("select", {}, ...choices.map((choice) => el("option", { value: choice.name }, choice.label)));
    const help = el("span");
    const row = setting(label, input, help);
    if (range) input.addEventListener("input", () => this.#typed.set(name, input.value));
    input.addEventListener("change", () => this.#setOptions(game.name, { [name]: input.value }, row));
    this.#fillers.push(({ values }) => {
      if (!this.#typed.has(name)) input.value = values[name]?.name ?? "";
      help.textContent = values[name]?.help ?? "";
    });
    return row;
  }

  /** Asks for these options and the typed ones. @type {(game: string, options: Record<string, string>, source: Element) => Promise<boolean>} */
  async #setOptions(game, options, source) {
    const wanted = { ...Object.fromEntries(this.#typed), ...options };
    const text = (/** @type {RulesInfo} */ { preset, values }) =>
      [preset, ...Object.entries(values).map(([name, old]) => `${name}=${wanted[name] ?? old?.name}`)].join(", ");
    const taken = await this.#change(game, text, source);
    for (const [name, value] of this.#typed) if (taken && wanted[name] === value) this.#typed.delete(name);
    return taken;
  }

  /** Asks for a whole new set of rules. @type {(game: string, text: (rules: RulesInfo) => string, source: Element) => void} */
  #startFrom(game, text, source) {
    this.#typed.clear();
    this.#change(game, text, source);
  }

  /**
   * Asks for other rules, and says whether they make sense. If not, the reason is shown under `source`.
   * @type {(game: string, text: (rules: RulesInfo) => string, source: Element) => Promise<boolean>}
   */
  #change(game, text, source) {
    this.#changes = this.#changes.then(async () => {
      const session = this.#session;
      try {
        this.#rules = await getRules(game, this.#rules ? text(this.#rules) : "");
        this.#problem.remove();
        session.ask({ type: "setup", game, rules: this.#rules.text });
        rememberRules(this.#rules);
        return true;
      } catch (error) {
        this.#problem.textContent = reason(error);
        source.after(this.#problem);
        if (session.table) this.render(session.table);
        return false;
      }
    });
    return this.#changes;
  }
}

customElements.define("liars-setup", Setup);

/** @type {(game: GameInfo, preset: string) => Named} */
const presetOf = ({ presets }, preset) => presets.find(({ name }) => name === preset) ?? presets[0];

/** A game and all that is set for it, in a line that breaks only between items. @type {(game: GameInfo, rules: RulesInfo) => (Node | string)[]} */
export function setupLine(game, rules) {
  const numbers = game.settings.filter(({ range }) => range);
  const amounts = numbers.map(({ name, label }) =>
    say("lobby-number-option", { option: label, number: Number(rules.values[name]?.name) }),
  );
  return [rules.title, ...amounts, ...rules.brief].flatMap((item) => [el("span", {}, item), " "]);
}

/** What a guest reads while waiting. @type {(game: GameInfo, rules: RulesInfo) => HTMLElement[]} */
const summary = (game, rules) => [
  howToPlay(game),
  el("h3", {}, say("board-help-rules", { preset: presetOf(game, rules.preset).label })),
  rulesList(game, rules),
];
