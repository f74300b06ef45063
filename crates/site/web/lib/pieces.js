// The things on the table, as elements. styles/pieces.css draws them; set a font size to size them.

/** @import { RulesInfo } from "protocol" */
import { el } from "./dom.js";
import { rounded, say } from "./words.js";

/** The face of a bid on the sum of the dice. */
export const SUM = 10;

/** The seat colour of a cup that everyone shares: plain leather. */
export const SHARED_CUP = 9;

/** @typedef {Partial<Pick<RulesInfo, "bills" | "star">>} Drawn what the rules say of how the pieces look */

/** What a face is called: its number, or "star". @type {(rules: Drawn, face: number) => string} */
export const faceName = ({ star }, face) => (face === star ? say("face-star") : String(face));

/** A hand, read out. @type {(rules: Drawn, faces: number[]) => string} */
export const faceNames = (rules, faces) => faces.map((face) => faceName(rules, face)).join(", ");

/**
 * @param {number} [face] 1 to 9; none for a die whose face is hidden
 * @param {Drawn} [rules]
 */
export const die = (face, rules = {}) =>
  el("span", { class: face && face === rules.star ? "die star" : "die", "data-face": face });

/** @param {number} [seat] whose colour it has, if not that of the nearest `data-seat` */
export const cup = (seat) => el("span", { class: "cup", "data-seat": seat });

/** @type {(faces: number[], rules?: Drawn) => HTMLElement} */
export const dice = (faces, rules = {}) =>
  el(
    "span",
    { class: "dice", role: "img", "aria-label": faceNames(rules, faces) },
    ...faces.map((face) => die(face, rules)),
  );

/** A bill's number without the bill. @param {number[]} digits */
export const serial = (digits) =>
  el(
    "span",
    { class: "serial", role: "img", "aria-label": digits.join(", ") },
    ...digits.map((digit) => el("span", {}, String(digit))),
  );

/** @param {number[]} digits */
export const bill = (digits) => el("span", { class: "bill" }, serial(digits));

/**
 * One die or one digit.
 * @param {Drawn} rules
 * @param {number} face
 */
export const piece = (rules, face) =>
  rules.bills ? el("span", { class: "digit", "aria-hidden": "true" }, el("span", {}, String(face))) : die(face, rules);

/** A chip with a player's initial, in the colour of the nearest `data-seat`. @param {string} name */
export const medal = (name) =>
  el("span", { class: "medal", "aria-hidden": "true", "data-initial": [...name][0]?.toUpperCase() });

/** @typedef {{quantity: number, face: number, zhai?: boolean}} Bid `zhai` is whether its text has that mark */

/**
 * Reads a bid's canonical text; null for any other move.
 * @param {string} move
 * @returns {Bid | null}
 */
export function readBid(move) {
  const [, sum, quantity, face, zhai] = /^(?:sum (\d+)|(\d+)x(\d)( zhai)?)$/.exec(move) ?? [];
  if (sum) return { quantity: Number(sum), face: SUM };
  return quantity ? { quantity: Number(quantity), face: Number(face), zhai: Boolean(zhai) } : null;
}

/** @param {Bid} bid */
export const bidText = ({ quantity, face, zhai }) =>
  face === SUM ? `sum ${quantity}` : `${quantity}x${face}${zhai ? " zhai" : ""}`;

/** A bid in words: "three 4s zhai". @type {(rules: Drawn, bid: Bid) => string} */
export function bidWords(rules, { quantity, face, zhai }) {
  if (face === SUM) return say("bid-sum", { sum: quantity });
  const bid = say("bid", { quantity, spelled: say("spelled", { number: quantity }), face: faceName(rules, face) });
  return zhai ? say("bid-zhai", { bid }) : bid;
}

/**
 * A move as a picture if it is a bid, else in its words.
 * @param {Drawn} rules
 * @param {{move: string, words: string}} said
 */
export function movePicture(rules, { move, words }) {
  const bid = readBid(move);
  if (!bid) return el("span", { class: "move" }, words);
  const quantity = String(bid.quantity);
  const parts =
    bid.face === SUM ? [say("site-sum", { sum: quantity })] : [quantity, el("small", {}, "×"), piece(rules, bid.face)];
  const mark = bid.zhai && el("span", { class: "zhai" }, say("board-zhai-mark"));
  return el("span", { class: "move", role: "img", "aria-label": words }, ...parts, mark);
}

/**
 * A score with its unit: "3 dice", "−$2".
 * @param {RulesInfo} rules
 * @param {number} score
 * @param {boolean} [short] whether a large sum is rounded, as "$8M"
 */
export const scoreText = ({ noun }, score, short) =>
  noun === "dollar" ? money(score, short) : say("count", { count: score, noun });

/** A balance with its sign, and a true minus. @type {(balance: number, short?: boolean) => string} */
export function money(balance, short) {
  const sign = ["minus", "none", "plus"][Math.sign(balance) + 1];
  const amount = Math.abs(balance);
  return say("balance", { sign, amount: short ? rounded(amount) : amount }).replace("-", "−");
}
