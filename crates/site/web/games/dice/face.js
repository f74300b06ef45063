import { label } from "../../lib/dom.js";
import { cup, die } from "../../lib/pieces.js";

/** @type {import("../faces.js").Face} */
export default {
  picture: () => [die(4), cup(0), die(1), die(4)],
  counter: () => die(5),
  call: (move, rules) => (move === "exact" ? label(rules.values.exact?.name ?? move) : undefined),
};
