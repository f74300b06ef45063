// The chances as a picture: a grid of bids, or a ladder of sums or claims.

/** @import { Chance, OddsTable } from "coach" */
import { el, measured, unseen } from "../lib/dom.js";
import { dice, faceName, piece } from "../lib/pieces.js";
import { say, sayWith } from "../lib/words.js";
import { percent } from "./shared.js";

/** Below this, or this close to certain, a chance rounds to nothing or to everything. */
const SLIGHT = 0.005;

/**
 * @param {OddsTable} table
 * @param {boolean} exactly whether to show the chance of exactly that many, not at least
 * @param {boolean} [wildsOff] whether these are the bids that count no wilds, in a game that has both kinds
 */
export function heatMap(table, exactly, wildsOff) {
  /** @param {Chance} chance */
  const cell = (chance) => {
    const p = exactly ? (chance.exactly ?? chance.probability) : chance.probability;
    // An exact count is never likely, so its colours run over a shorter scale.
    const heat = exactly && chance.exactly !== null ? Math.min(1, p / 0.4) : p;
    const attributes = {
      class: p < SLIGHT ? "heat cold" : "heat",
      "data-move": chance.move,
      title: say("odds-page-cell", { bid: chance.words, percent: percent(p) }),
    };
    return measured(el("td", attributes, percent(p).slice(0, -1), el("small", {}, "%")), { p: heat });
  };
  return table.chances[0].face === null ? ladder(table, cell) : grid(table, cell, caption(table, wildsOff));
}

/** @type {(table: OddsTable, wildsOff?: boolean) => string} */
function caption(table, wildsOff) {
  if (wildsOff) return say("odds-page-caption-no-wilds");
  if (table.wild === null) return say("odds-page-caption");
  return say("odds-page-caption-wild", { face: faceName(table, table.wild) });
}

/** Empties the map under `root` but keeps its frame, so that the page does not jump. @param {Element} root */
export function blank(root) {
  for (const cell of root.querySelectorAll("td, caption")) {
    cell.replaceChildren();
    cell.classList.add("cold");
    cell.removeAttribute("title");
    cell.removeAttribute("data-move");
  }
}

/**
 * Quantities down and faces across. Rows that are all certain or all hopeless are cut to one at each end.
 * @param {OddsTable} table
 * @param {(chance: Chance) => HTMLElement} cell
 * @param {string} caption
 */
function grid(table, cell, caption) {
  const rows = Array.from({ length: table.total ?? 0 }, (_, at) =>
    table.chances.filter(({ quantity }) => quantity === at + 1),
  );
  const first = rows.findLastIndex((row) => row.every(({ probability }) => probability > 1 - SLIGHT));
  const last = rows.findIndex((row) => row.every(({ probability }) => probability < SLIGHT));
  const faces = rows[0]
    .map(({ face }) => face ?? 0)
    .map((face) =>
      el("th", { scope: "col" }, piece(table, face), unseen(say("odds-page-face", { face: faceName(table, face) }))),
    );
  const body = rows
    .slice(Math.max(0, first), last < 0 ? undefined : last + 1)
    .map((row) =>
      el("tr", {}, el("th", { scope: "row" }, String(row[0].quantity), el("small", {}, "×")), ...row.map(cell)),
    );
  return el(
    "table",
    { class: faces.length > 6 ? "grid narrow" : "grid" },
    el("caption", { class: "muted" }, caption),
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, unseen(say("odds-page-quantity"))), ...faces)),
    el("tbody", {}, ...body),
  );
}

/**
 * @param {OddsTable} table
 * @param {(chance: Chance) => HTMLElement} cell
 */
function ladder(table, cell) {
  /** @param {Chance} chance */
  const advice = ({ reroll }) =>
    reroll &&
    el(
      "td",
      { class: "advice" },
      ...(reroll.length > 0 ? sayWith("move-reroll", { faces: dice(reroll) }) : [say("move-keep")]),
    );
  const rows = table.chances.map((chance) =>
    el("tr", {}, el("th", { scope: "row" }, say("site-alone", { name: chance.words })), advice(chance), cell(chance)),
  );
  return el("table", { class: "ladder" }, el("tbody", {}, ...rows));
}
