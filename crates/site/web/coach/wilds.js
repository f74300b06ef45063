// Games in which wilds count for some bids and not for others have a grid of chances for each kind.

/** @import { Chance, OddsTable } from "coach" */
import { api, chooseOption } from "../lib/api.js";

/** @typedef {{withWilds: OddsTable, withoutWilds?: OddsTable, zhai: boolean}} Grids */

/** The odds of a hand. Both grids have their faces in the same order. @param {URLSearchParams} query @returns {Promise<Grids>} */
export async function getGrids(query) {
  /** @type {OddsTable} */
  const table = await api(`odds?${query}`);
  const zhai = table.chances.some((chance) => chance.zhai);
  const withWilds = { ...table, chances: table.chances.filter((chance) => !chance.zhai) };
  if (!zhai && !table.wildsCanEnd) return { withWilds, zhai };

  // A bid on the wild face is zhai without a mark.
  const chances = zhai
    ? table.chances.filter((chance) => chance.zhai || chance.face === table.wild)
    : await withNothingWild(table, query);
  const column = (/** @type {Chance} */ { face }) => withWilds.chances.findIndex((chance) => chance.face === face);
  return { withWilds, withoutWilds: { ...table, chances: chances.toSorted((a, b) => column(a) - column(b)) }, zhai };
}

/** @param {OddsTable} table @param {URLSearchParams} query */
async function withNothingWild({ game, rules }, query) {
  const { text } = await chooseOption({ game, text: rules }, "wild", "none");
  /** @type {OddsTable} */
  const table = await api(`odds?${new URLSearchParams({ ...Object.fromEntries(query), rules: text })}`);
  return table.chances;
}
