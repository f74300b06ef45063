import { el } from "../../lib/dom.js";
import { die } from "../../lib/pieces.js";

/** How many dice each named face of a rank stands for. @type {Record<string, number[] | undefined>} */
const SETS = {
  pair: [2],
  "two pair": [2, 2],
  "three of a kind": [3],
  "full house": [3, 2],
  "four of a kind": [4],
  "five of a kind": [5],
};

/** @param {string} claim */
const rank = (claim) => claim.replace(/( \d)+$/, "");

/** @type {import("../faces.js").Face} */
export default {
  picture: () => [6, 6, 6, 2, 2].map((face) => die(face)),
  counter: () => el("span", { class: "chip" }),
  claimGroup: rank,
  claimDice(claim) {
    if (claim.endsWith("straight")) return [1, 2, 3, 4, 5].map((face) => face + Number(claim.startsWith("high")));
    return claim.match(/\d/g)?.flatMap((face, index) => Array(SETS[rank(claim)]?.[index]).fill(Number(face)));
  },
};
