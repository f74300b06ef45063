import { cup, die } from "../../lib/pieces.js";
import { say } from "../../lib/words.js";

/** @type {import("../traits.js").Traits} */
export default {
  picture: () => [die(2), die(1), cup(1)],
  reminder: () => say("board-mia-order"),
  claimGroup: (move) => (move === "21" ? say("claim-mia") : move.match(/^\d+$/)?.[0]),
  claimDice: (claim) => [...claim].map(Number),
  arrange: (dice) => [...dice].sort((a, b) => b - a),
};
