// Hands laid open on the stage.

/** @import { Shown } from "protocol" */
/** @import { Play } from "../net/session.js" */
import { faceOf } from "../games/faces.js";
import { el, measured } from "../lib/dom.js";
import { bill, cup, dice, SHARED_CUP, serial } from "../lib/pieces.js";

/** The most bills that there is room to show whole. */
const WHOLE_BILLS = 4;
const IN_A_LINE = 6;

/**
 * Lays the hands out, each under its cup until the list gets the class `lifted`.
 * @param {Play} play
 * @param {Pick<Shown, "seat" | "faces">[]} hands
 */
export function layOut({ rules, players, you }, hands) {
  const paper = hands.length <= WHOLE_BILLS ? bill : serial;
  const places = hands.map(({ seat, faces }, index) => {
    const hand = rules.bills ? paper(faces) : dice(faceOf(rules.game).arrange?.(faces) ?? faces);
    const tag = el("span", { class: "tag" });
    const name = el("span", { class: "name" }, seat === you?.seat ? "You" : players[seat].name);
    const item = el(
      "li",
      { "data-seat": seat, "data-member": players[seat].member },
      el("p", { class: "who" }, name, tag),
      el("div", { class: "under" }, hand, !rules.bills && cup(hands.length === 1 ? SHARED_CUP : seat)),
    );
    measured(item, { place: index });
    return { seat, item, tag, pieces: [...hand.querySelectorAll(".die, .serial > span")] };
  });
  const list = el("ul", { class: "hands" }, ...places.map(({ item }) => item));
  const longest = Math.max(...hands.map(({ faces }) => faces.length));
  const lines = rules.bills ? 1 : Math.ceil(longest / IN_A_LINE);
  const across = Math.ceil(longest / lines);
  const [aspect, tallest] = !rules.bills ? [across / lines, 76] : paper === bill ? [2.4, 122] : [6, 76];
  const columns = bestColumns(hands.length, aspect, tallest);
  return { list: measured(list, { columns, rows: Math.ceil(hands.length / columns), lines, across }), places };
}

/**
 * The number of columns in which the hands come out largest, going by the stage's rough size. `tallest` is
 * the most pixels that styles/stage.css gives a hand.
 * @type {(hands: number, aspect: number, tallest: number) => number}
 */
function bestColumns(hands, aspect, tallest) {
  const sideways = innerHeight < 512 && innerWidth > innerHeight;
  const [width, height] = sideways
    ? [innerWidth * 0.42, innerHeight - 100]
    : [Math.min(innerWidth - 40, 800), innerHeight - 350];
  const size = (/** @type {number} */ columns) =>
    Math.min((width / columns - 20) / aspect, height / Math.ceil(hands / columns) - 28, tallest);
  // Where it is close, side by side looks more like a table than one long list does.
  const better = (/** @type {number} */ columns, /** @type {number} */ best) =>
    size(columns) > size(best) * (hands > 4 ? 0.9 : 1);
  return [2, 3].reduce((best, columns) => (better(columns, best) ? columns : best), 1);
}
