// A compact choice of game and rules: presets first, and the options behind them.

/** @import { GameInfo, RulesInfo, SettingInfo } from "protocol" */
import { el, fill, redraw } from "../lib/dom.js";
import { say } from "../lib/words.js";

/**
 * @param {GameInfo[]} games
 * @param {(game: string, rules: string) => unknown} onpick
 */
export function rulesPicker(games, onpick) {
  /** @type {HTMLSelectElement} */
  const game = el(
    "select",
    { "aria-label": say("site-game"), onchange: () => onpick(game.value, "") },
    ...games.map(({ name, title }) => new Option(title, name)),
  );
  /** @type {HTMLSelectElement} */
  const preset = el("select", {
    "aria-label": say("odds-page-rules"),
    onchange: () => onpick(game.value, preset.value),
  });
  /** @type {HTMLFormElement} */
  const options = el("form", {
    onsubmit: (event) => event.preventDefault(),
    onchange: () =>
      onpick(game.value, [preset.value, ...[...new FormData(options)].map((pair) => pair.join("="))].join(", ")),
  });
  const summary = el("summary", { class: "muted" });
  return {
    element: el("div", { class: "picker" }, game, preset, el("details", {}, summary, options)),
    /** @param {RulesInfo} rules */
    show(rules) {
      const { presets, settings } = games.find(({ name }) => name === rules.game) ?? games[0];
      redraw(preset, rules.game, () => presets.map(({ name, label }) => new Option(label, name)));
      redraw(options, rules.game, () => settings.map(field));
      game.value = rules.game;
      preset.value = rules.preset;
      for (const input of options.querySelectorAll("input, select")) {
        if (input instanceof HTMLInputElement || input instanceof HTMLSelectElement)
          input.value = rules.values[input.name]?.name ?? "";
      }
      const chosen = rules.brief.join(", ");
      fill(summary, chosen ? say("odds-page-options-chosen", { options: chosen }) : say("odds-page-options"));
    },
  };
}

/** @param {SettingInfo} setting */
function field({ name, label, range, choices }) {
  const input = range
    ? el("input", { name, type: "number", min: range[0], max: range[1] })
    : el("select", { name }, ...choices.map((choice) => new Option(choice.label, choice.name)));
  return el("label", {}, label, input);
}
