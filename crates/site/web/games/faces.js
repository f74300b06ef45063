// What each game adds to the screens that all of them share. A game has a folder here, and a line below.

/** @import { RulesInfo } from "protocol" */
import { el } from "../lib/dom.js";
import commonHand from "./common-hand/face.js";
import dice from "./dice/face.js";
import mia from "./mia/face.js";
import poker from "./poker/face.js";

/**
 * @typedef {object} Face
 * @property {() => Node[]} picture the pieces that stand for the game
 * @property {() => string} [reminder] a rule to keep in sight, beside the options in force
 * @property {(rules: RulesInfo) => number} [handSize] the pieces in each hand, unless a score counts them
 * @property {(claim: string) => number[] | undefined} [claimDice] the dice that a claim names
 * @property {(move: string) => string | undefined} [claimGroup] the short name that a claim is found under; none for another move
 * @property {(dice: number[]) => number[]} [arrange] the order in which a cup's dice are read
 */

/** @type {Record<string, Face>} */
const FACES = { dice, poker, "common-hand": commonHand, mia };

/** @type {(game: string) => Face} */
export const faceOf = (game) => FACES[game] ?? { picture: () => [] };

/** A game's picture. @param {string} game */
export const stillLife = (game) =>
  el("span", { class: "still-life", "aria-hidden": "true" }, ...faceOf(game).picture());
