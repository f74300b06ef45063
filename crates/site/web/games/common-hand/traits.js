import { die } from "../../lib/pieces.js";
import { say } from "../../lib/words.js";

/**
 * Each rank by its notation: its short name, and how many dice each face that it names stands for.
 * @type {Record<string, {name: keyof import("words").Variables & `board-rank-${string}`, sets?: number[]} | undefined>}
 */
const RANKS = {
  "high die": { name: "board-rank-high-die" },
  pair: { name: "board-rank-pair", sets: [2] },
  "two pair": { name: "board-rank-two-pair", sets: [2, 2] },
  "three of a kind": { name: "board-rank-three-of-a-kind", sets: [3] },
  "low straight": { name: "board-rank-low-straight" },
  "high straight": { name: "board-rank-high-straight" },
  "full house": { name: "board-rank-full-house", sets: [3, 2] },
  "four of a kind": { name: "board-rank-four-of-a-kind", sets: [4] },
  "five of a kind": { name: "board-rank-five-of-a-kind", sets: [5] },
};

/** @param {string} move */
const rankOf = (move) => RANKS[move.replace(/( \d)+$/, "")];

/** @type {import("../traits.js").Traits} */
export default {
  picture: () => [6, 6, 6, 2, 2].map((face) => die(face)),
  claimGroup(move) {
    const rank = rankOf(move);
    return rank && say(rank.name);
  },
  claimDice(claim) {
    if (claim.endsWith("straight")) return [1, 2, 3, 4, 5].map((face) => face + Number(claim.startsWith("high")));
    return claim.match(/\d/g)?.flatMap((face, index) => Array(rankOf(claim)?.sets?.[index]).fill(Number(face)));
  },
};
