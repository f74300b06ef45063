// Hands laid open on the stage.

/** @import { Shown } from "protocol" */
/** @import { Play } from "../net/session.js" */
import { faceOf } from "../games/faces.js";
import { el } from "../lib/dom.js";
import { bill, cup, dice, serial } from "../lib/pieces.js";

/** The most bills that there is room to show whole. */
const WHOLE_BILLS = 4;
const IN_A_LINE = 6;

/**
 * Lays the hands out, each under its cup until the list gets the class `lifted`.
 * @param {Play} play
 * @param {Pick<Shown, "seat" | "faces">[]} hands
 */
export function layOut({ rules, players, you }, hands) {
  const places = hands.map(({ seat, faces }, index) => {
    const paper = hands.length <= WHOLE_BILLS ? bill : serial;
    const hand = rules.bills ? paper(faces) : dice(faceOf(rules.game).arrange?.(faces) ?? faces);
    const tag = el("span", { class: "tag" });
    const name = el("span", { class: "name" }, seat === you?.seat ? "You" : players[seat].name);
    const item = el(
      "li",
      { "data-seat": seat, "data-member": players[seat].member },
      el("p", { class: "who" }, name, tag),
      el("div", { class: "under" }, hand, !rules.bills && cup()),
    );
    item.style.setProperty("--place", String(index));
    return { seat, item, tag, pieces: [...hand.querySelectorAll(".die, .serial > span")] };
  });
  const list = el("ul", { class: "hands" }, ...places.map(({ item }) => item));
  const columns = hands.length > (rules.bills ? 2 : 3) ? 2 : 1;
  const longest = Math.max(...hands.map(({ faces }) => faces.length));
  const lines = Math.ceil(longest / IN_A_LINE);
  const sizes = { columns, rows: Math.ceil(hands.length / columns), lines, across: Math.ceil(longest / lines) };
  for (const [name, value] of Object.entries(sizes)) list.style.setProperty(`--${name}`, String(value));
  return { list, places };
}
