// The options of a game, as the lobby and the odds page offer them. Every control is made from the catalogue,
// and the server says what each change comes to.

/** @import { GameInfo, RulesInfo, SettingInfo } from "protocol" */
import { chooseOption, getRules, reason } from "./api.js";
import { button, el, fill, setting } from "./dom.js";
import { houseRules, inForce, optionsText, presetOf } from "./rules.js";
import { say } from "./words.js";

/** @typedef {{row: HTMLElement, input: HTMLInputElement | HTMLSelectElement, help: HTMLElement}} Field */

/**
 * @typedef {object} Page what the form needs from the page that has it
 * @property {(option: SettingInfo) => boolean} inSight whether an option is shown without opening the house rules
 * @property {(game: GameInfo, rules: RulesInfo) => void} show puts the rules into its own choice of game and preset
 * @property {(answer: Promise<RulesInfo | undefined>) => unknown} onask gets each change's rules, or nothing if refused
 */

export class RulesForm extends HTMLElement {
  #games;
  #page;
  /** @type {RulesInfo | undefined} */
  #rules;
  /** The game whose options are on the form. @type {GameInfo | undefined} */
  #game;
  /** @type {Map<string, Field>} */
  #fields = new Map();
  /** What has been typed into number fields and not yet taken, by option. It stays in view. @type {Map<string, string>} */
  #typed = new Map();
  /** The changes asked for so far, in order, so that each builds on the one before. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #unanswered = 0;
  #about = el("p", { class: "muted" });
  #changes = el("p", { class: "grow" });
  #reset = button("button small", () => this.#rules && this.pickPreset(this.#rules.preset), say("setup-reset"));
  #departures = el("div", { class: "row departures" }, this.#changes, this.#reset);
  #remark = el("p");

  /**
   * @param {GameInfo[]} games
   * @param {Page} page
   */
  constructor(games, page) {
    super();
    this.#games = games;
    this.#page = page;
    this.className = "stack";
  }

  /** Shows rules that come from elsewhere, unless a change to them is on its way. @param {RulesInfo} rules */
  show(rules) {
    if (this.#unanswered > 0) return;
    if (rules.text !== this.#rules?.text) this.#remark.remove();
    this.#rules = rules;
    this.#draw(rules);
  }

  /** Asks for a whole new set of rules. @param {(before: RulesInfo) => Promise<RulesInfo>} request */
  startFrom(request) {
    this.#typed.clear();
    this.#ask(request, this.#about);
  }

  /** @param {string} preset */
  pickPreset(preset) {
    this.startFrom(({ game }) => getRules(game, preset));
  }

  /** The rules on the screen, with whatever is still being typed; nothing, if that makes no sense. */
  async shownRules() {
    await this.#queue;
    for (const name of [...this.#typed.keys()]) {
      if (await this.#choose(name)) continue;
      this.#remark.closest("details")?.setAttribute("open", "");
      this.#remark.scrollIntoView({ block: "center" });
      return;
    }
    return this.#rules;
  }

  /** Asks for the value in an option's field. @param {string} name */
  #choose(name) {
    const { row, input } = /** @type {Field} */ (this.#fields.get(name));
    const { value } = input;
    return this.#ask(async (before) => {
      const after = await chooseOption(before, name, value);
      if (this.#typed.get(name) === value) this.#typed.delete(name);
      const others = inForce(this.#gameOf(after), after).filter((option) => option.name !== name);
      const moved = others.filter((option) => before.values[option.name]?.name !== after.values[option.name]?.name);
      if (moved.length > 0)
        this.#tell("status", say("setup-also-changed", { changes: optionsText(moved, after) }), row);
      return after;
    }, row);
  }

  /**
   * @param {(before: RulesInfo) => Promise<RulesInfo>} request
   * @param {Element} source where a refusal is shown
   */
  #ask(request, source) {
    this.#unanswered++;
    const answer = this.#queue.then(async () => {
      const before = /** @type {RulesInfo} */ (this.#rules);
      this.#remark.remove();
      const after = await request(before).catch((error) => void this.#tell("alert", reason(error), source));
      this.#rules = after ?? before;
      if (--this.#unanswered === 0) this.#draw(this.#rules);
      return after;
    });
    this.#queue = answer;
    this.#page.onask(answer);
    return answer;
  }

  /** @type {(role: "status" | "alert", text: string, source: Element) => void} */
  #tell(role, text, source) {
    this.#remark = el("p", { class: role === "alert" ? "problem" : "also-changed", role }, text);
    source.after(this.#remark);
    this.#remark.scrollIntoView({ block: "nearest" });
  }

  /** @param {RulesInfo} rules */
  #gameOf(rules) {
    return this.#games.find(({ name }) => name === rules.game) ?? this.#games[0];
  }

  /** @param {RulesInfo} rules */
  #draw(rules) {
    const game = this.#gameOf(rules);
    if (game !== this.#game) this.#build(game);
    const preset = presetOf(game, rules.text);
    const changes = houseRules(game, rules);
    this.#about.textContent = preset.help;
    // A lone preset has no name to explain, and its summary only repeats the options.
    this.#about.hidden = game.presets.length === 1;
    this.#departures.hidden = !changes;
    this.#changes.textContent = changes;
    for (const [name, { row, input, help }] of this.#fields) {
      row.hidden = rules.moot.includes(name);
      if (row.hidden) this.#typed.delete(name);
      if (!this.#typed.has(name)) input.value = rules.values[name]?.name ?? "";
      help.textContent = rules.values[name]?.help ?? "";
    }
    this.#page.show(game, rules);
  }

  /** @param {GameInfo} game */
  #build(game) {
    this.#game = game;
    this.#typed.clear();
    this.#fields.clear();
    const rows = (/** @type {boolean} */ inSight) =>
      game.settings.filter((option) => this.#page.inSight(option) === inSight).map((option) => this.#row(option));
    const summary = el("summary", {}, say("setup-house-rules"));
    const more = el("details", {}, summary, el("div", { class: "stack" }, ...rows(false)));
    fill(this, this.#about, ...rows(true), more, this.#departures);
  }

  /** @param {SettingInfo} option */
  #row({ name, label, range, choices }) {
    const input = range
      ? el("input", { name, type: "number", inputmode: "numeric", min: range[0], max: range[1] })
      : el("select", { name }, ...choices.map((choice) => new Option(choice.label, choice.name)));
    if (range) input.addEventListener("input", () => this.#typed.set(name, input.value));
    input.addEventListener("change", () => this.#choose(name));
    const help = el("span");
    const row = setting(label, input, help);
    this.#fields.set(name, { row, input, help });
    return row;
  }
}

customElements.define("liars-rules-form", RulesForm);
