// How to play, and the rules in force.

/** @import { GameInfo, RulesInfo } from "protocol" */
import { el, sheet } from "../lib/dom.js";
import { say } from "../lib/words.js";

/** @param {GameInfo} game */
export const howToPlay = (game) => el("ol", { class: "steps" }, ...game.howToPlay.map((step) => el("li", {}, step)));

/** The rule of each option that makes a difference. @type {(game: GameInfo, rules: RulesInfo) => HTMLElement} */
export const rulesList = (game, rules) =>
  el(
    "ul",
    { class: "rules" },
    ...game.settings.map(({ name }) => !rules.moot.includes(name) && el("li", {}, rules.values[name]?.help)),
  );

/** The keys that are of use under these rules. @param {RulesInfo} rules */
function keys({ values, moot, star }) {
  const chosen = (/** @type {string} */ option) => (moot.includes(option) ? "off" : (values[option]?.name ?? "off"));
  const sentences = [
    say("board-help-keys"),
    chosen("exact") !== "off" && say("board-help-key-exact"),
    star !== null && say("board-help-key-star", { number: star }),
    chosen("wild-bids") === "zhai" && say("board-help-key-zhai"),
    chosen("out-of-turn") !== "off" && say("board-help-key-out-of-turn"),
  ];
  return sentences.filter(Boolean).join(" ");
}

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
      el("p", { class: "muted keys" }, keys(rules)),
    ),
  );
}
