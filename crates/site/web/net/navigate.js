// Going from one screen to another.

/** @import { NewTable } from "protocol" */
import { createTable } from "../lib/api.js";
import { noteVisit } from "./visits.js";

/** Shows another of the main page's screens, without a load. @param {string} path */
export function navigate(path) {
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}

let opening = false;

/** Makes a table and goes to it, once, however often it is asked. One with bots starts at once. @param {NewTable} table */
export async function openTable(table) {
  if (opening) return;
  opening = true;
  try {
    const { code, token } = await createTable(table);
    noteVisit(code, { token, startNow: table.bots.length > 0 });
    navigate(`/t/${code}`);
  } finally {
    opening = false;
  }
}
