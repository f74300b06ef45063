import { el } from "../../lib/dom.js";
import { cup, die } from "../../lib/pieces.js";

/** @type {import("../faces.js").Face} */
export default {
  picture: () => [die(2), die(1), cup(1)],
  reminder: "31 to 65, then doubles, then Mia (21)",
  counter: () => el("span", { class: "heart" }),
  claimGroup: (claim) => (claim === "21" ? "Mia" : claim),
  claimDice: (claim) => [...claim].map(Number),
  arrange: (dice) => [...dice].sort((a, b) => b - a),
};
