// What each game adds to the screens that all of them share. A game has a folder here, and a line below.

/** @import { RulesInfo } from "protocol" */
import { el } from "../lib/dom.js";
import commonHand from "./common-hand/traits.js";
import dice from "./dice/traits.js";
import mia from "./mia/traits.js";
import poker from "./poker/traits.js";

/**
 * @typedef {object} Traits
 * @property {() => Node[]} picture the pieces that stand for the game
 * @property {() => string} [reminder] a rule to keep in sight, beside the options in force
 * @property {(rules: RulesInfo, score: number) => number} [handSize] the pieces that are dealt to a player with this score
 * @property {(claim: string) => number[] | undefined} [claimDice] the dice that a claim names
 * @property {(move: string) => string | undefined} [claimGroup] the short name that a claim is found under; none for another move
 * @property {(dice: number[]) => number[]} [arrange] the order in which a cup's dice are read
 */

/** @type {Record<string, Traits>} */
const TRAITS = { dice, poker, "common-hand": commonHand, mia };

/** @type {(game: string) => Traits} */
export const traitsOf = (game) => TRAITS[game] ?? { picture: () => [] };

/** A game's picture. @param {string} game */
export const stillLife = (game) =>
  el("span", { class: "still-life", "aria-hidden": "true" }, ...traitsOf(game).picture());
