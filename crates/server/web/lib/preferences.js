// The choices that a host makes once and expects to find again.

/** @import { Named, RulesInfo } from "protocol" */
import { recall, remember } from "./storage.js";

/** The `Rules:` line last chosen for a game, or "". @type {(game: string) => string} */
export const lastRules = (game) => recall(`rules.${game}`, "");

/** @param {RulesInfo} rules */
export const rememberRules = (rules) => remember(`rules.${rules.game}`, rules.text);

/** The bots' level last chosen, or the middle one. @param {Named[]} levels */
export const botLevel = (levels) =>
  (levels.find(({ name }) => name === recall("level", "")) ?? levels[Math.floor(levels.length / 2)]).name;

/** @param {string} level */
export const rememberLevel = (level) => remember("level", level);
