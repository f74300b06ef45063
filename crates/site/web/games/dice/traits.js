import { cup, die } from "../../lib/pieces.js";

/** @type {import("../traits.js").Traits} */
export default {
  picture: () => [die(4), cup(0), die(1), die(4)],
  handSize: (rules, score) => (rules.noun === "die" || score === 0 ? score : Number(rules.values.dice?.name)),
};
