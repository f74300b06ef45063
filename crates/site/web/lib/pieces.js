// The things on the table, as elements. styles/pieces.css draws them; set a font size to size them.

/** @import { RulesInfo } from "protocol" */
import { el } from "./dom.js";
import { rounded, say } from "./words.js";

/** The face of a bid on the sum of the dice. */
export const SUM = 10;

/** The seat colour of a cup that everyone shares: plain leather. */
export const SHARED_CUP = 9;

/** @param {number} [face] 1 to 9; none for a die whose face is hidden */
export const die = (face) => el("span", { class: "die", "data-face": face });

/** @param {number} [seat] whose colour it has, if not that of the nearest `data-seat` */
export const cup = (seat) => el("span", { class: "cup", "data-seat": seat });

/** @param {number[]} faces */
export const dice = (faces) =>
  el("span", { class: "dice", role: "img", "aria-label": faces.join(", ") }, ...faces.map(die));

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
 * @param {Pick<RulesInfo, "bills">} rules
 * @param {number} face
 */
export const piece = (rules, face) =>
  rules.bills ? el("span", { class: "digit", "aria-hidden": "true" }, el("span", {}, String(face))) : die(face);

/** A chip with a player's initial, in the colour of the nearest `data-seat`. @param {string} name */
export const medal = (name) =>
  el("span", { class: "medal", "aria-hidden": "true", "data-initial": [...name][0]?.toUpperCase() });

/**
 * Reads a bid's canonical text; null for any other move.
 * @param {string} move
 */
export function readBid(move) {
  const [, sum, quantity, face] = /^(?:sum (\d+)|(\d+)x(\d))$/.exec(move) ?? [];
  if (sum) return { quantity: Number(sum), face: SUM };
  return quantity ? { quantity: Number(quantity), face: Number(face) } : null;
}

/** @param {{quantity: number, face: number}} bid */
export const bidText = ({ quantity, face }) => (face === SUM ? `sum ${quantity}` : `${quantity}x${face}`);

/**
 * A move as a picture if it is a bid, else in its words.
 * @param {Pick<RulesInfo, "bills">} rules
 * @param {{move: string, words: string}} said
 */
export function movePicture(rules, { move, words }) {
  const bid = readBid(move);
  if (!bid) return el("span", { class: "move" }, words);
  const quantity = String(bid.quantity);
  const parts =
    bid.face === SUM ? [say("site-sum", { sum: quantity })] : [quantity, el("small", {}, "×"), piece(rules, bid.face)];
  return el("span", { class: "move", role: "img", "aria-label": words }, ...parts);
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
