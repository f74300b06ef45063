// Hands laid open on the stage.

/** @import { Shown } from "protocol" */
/** @import { Play } from "../net/session.js" */
import { traitsOf } from "../games/traits.js";
import { el, measured } from "../lib/dom.js";
import { bill, cup, dice, SHARED_CUP, serial } from "../lib/pieces.js";
import { say } from "../lib/words.js";
import { firstThatFits, overflows, scrollIfFull } from "./fit.js";
import { subject } from "./seats.js";

/** The most bills that there is room to show whole. */
const WHOLE_BILLS = 4;
const IN_A_LINE = 6;
/** A die's side or a digit's height, in rem, down to the least that can be read. */
const DIE_SIZES = [4.25, 3.75, 3.25, 2.9, 2.6, 2.3, 2, 1.75, 1.5, 1.3, 1.15, 1.05, 0.95];
const DIGIT_SIZES = [1.7, 1.5, 1.35, 1.2, 1.1, 1, 0.9, 0.8];

/**
 * Lays the hands out, each under its cup until the list gets the class `lifted`.
 * @param {Play} play
 * @param {Pick<Shown, "seat" | "faces">[]} hands
 * @param {number} [inQuestion] the seat to keep in view, if they do not all fit
 */
export function layOut(play, hands, inQuestion = play.game.opener) {
  const { rules, players } = play;
  const paper = hands.length <= WHOLE_BILLS ? bill : serial;
  const places = hands.map(({ seat, faces }, index) => {
    const hand = rules.bills ? paper(faces) : dice(traitsOf(rules.game).arrange?.(faces) ?? faces, rules);
    const tag = el("span", { class: "tag" });
    const name = el("span", { class: "name" }, say("board-player", subject(play, seat)));
    const item = el(
      "li",
      { "data-seat": seat, "data-member": players[seat].member },
      el("p", { class: "who" }, name, tag),
      el("div", { class: "under" }, hand, !rules.bills && cup(hands.length === 1 ? SHARED_CUP : seat)),
    );
    measured(item, { place: index });
    return { seat, item, tag, pieces: [...hand.querySelectorAll(".die, .serial > span")] };
  });
  const list = el("ul", { class: "hands", "aria-label": say("reveal-hands") }, ...places.map(({ item }) => item));
  const longest = Math.max(...hands.map(({ faces }) => faces.length));
  const lines = rules.bills ? 1 : Math.ceil(longest / IN_A_LINE);
  measured(list, { across: Math.ceil(longest / lines) });
  const important = places.find(({ seat }) => seat === inQuestion)?.item;
  keepFitted(list, rules.bills ? DIGIT_SIZES : DIE_SIZES, important);
  return { list, places };
}

/**
 * Draws the hands as large as they fit, whenever the screen turns or a tag is added.
 * @type {(list: HTMLElement, sizes: number[], important?: Element) => void}
 */
function keepFitted(list, sizes, important) {
  const fit = () => {
    firstThatFits(
      sizes,
      (size) => measured(list, { size }),
      () => !overflows(list),
    );
    scrollIfFull(list, important);
  };
  new ResizeObserver(fit).observe(list, { box: "border-box" });
  new MutationObserver(fit).observe(list, { childList: true, subtree: true });
}
