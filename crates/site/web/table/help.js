// How to play, and the rules in force.

/** @import { GameInfo, RulesInfo } from "protocol" */
import { el, label, sheet } from "../lib/dom.js";

/** @param {GameInfo} game */
export const howToPlay = (game) => el("ol", { class: "steps" }, ...game.howToPlay.map((step) => el("li", {}, step)));

/** Each option's rule in a sentence. @type {(game: GameInfo, rules: RulesInfo) => HTMLElement} */
export const rulesList = (game, rules) =>
  el("ul", { class: "rules" }, ...game.settings.map(({ name }) => el("li", {}, rules.values[name]?.help)));

/** @type {(game: GameInfo, rules: RulesInfo) => void} */
export function showHelp(game, rules) {
  const keys =
    "On your turn: arrows and digits choose, Enter plays what is highlighted, L calls liar, H asks for a hint, C covers your hand.";
  sheet(
    `How to play ${game.title}`,
    el(
      "div",
      {},
      howToPlay(game),
      el("h3", {}, `Rules at this table: ${label(rules.preset)}`),
      rulesList(game, rules),
      el("p", { class: "muted keys" }, keys),
    ),
  );
}
