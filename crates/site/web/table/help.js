// How to play, and the rules in force.

/** @import { GameInfo, RulesInfo } from "protocol" */
import { el, sheet } from "../lib/dom.js";
import { say } from "../lib/words.js";

/** @param {GameInfo} game */
export const howToPlay = (game) => el("ol", { class: "steps" }, ...game.howToPlay.map((step) => el("li", {}, step)));

/** Each option's rule in a sentence. @type {(game: GameInfo, rules: RulesInfo) => HTMLElement} */
export const rulesList = (game, rules) =>
  el("ul", { class: "rules" }, ...game.settings.map(({ name }) => el("li", {}, rules.values[name]?.help)));

/** @type {(game: GameInfo, rules: RulesInfo) => void} */
export function showHelp(game, rules) {
  const preset = game.presets.find(({ name }) => name === rules.preset)?.label ?? rules.preset;
  sheet(
    say("board-help-title", { game: game.title }),
    el(
      "div",
      {},
      howToPlay(game),
      el("h3", {}, say("board-help-rules", { preset })),
      rulesList(game, rules),
      el("p", { class: "muted keys" }, say("board-help-keys")),
    ),
  );
}
