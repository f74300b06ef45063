import { bill } from "../../lib/pieces.js";

/** @type {import("../traits.js").Traits} */
export default {
  picture: () => [bill([2, 0, 9, 4, 4, 1, 7, 4]), bill([7, 6, 3, 8, 8, 4, 8, 1])],
  handSize: (rules) => Number(rules.values.length?.name),
};
