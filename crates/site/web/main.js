// The main page: the front page at /, and a table at /t/CODE.

/** @import { Catalogue } from "protocol" */
import { HomePage } from "./home/home.js";
import { getCatalogue, reason } from "./lib/api.js";
import { deadEnd } from "./lib/dead-end.js";
import { say } from "./lib/words.js";

const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));

const SIGNS_OF_USE = ["pointermove", "pointerdown", "keydown", "focusin", "scroll"];

// A link pasted into a chat often picks up a full stop or a bracket.
const tableCode = () => /^\/t\/([a-z]+)/i.exec(location.pathname)?.[1].toUpperCase();

/** Brings in, all at once, the styles and modules that table.html has and this page lacks. */
async function adoptTableFiles() {
  const page = new DOMParser().parseFromString(await (await fetch("/table.html")).text(), "text/html");
  const links = [...page.querySelectorAll("link")].filter(
    (link) => !document.querySelector(`link[href="${link.getAttribute("href")}"]`),
  );
  const loads = links.map((link) => new Promise((onload, onerror) => Object.assign(link, { onload, onerror })));
  document.head.append(...links);
  await Promise.all(loads);
}

/** Settles when a table can be drawn. A table's link is served with all that it needs. @type {Promise<void> | undefined} */
let tableFiles = document.querySelector('link[href="/table/page.js"]') ? Promise.resolve() : undefined;

async function loadTable() {
  try {
    tableFiles ??= adoptTableFiles();
    await tableFiles;
    return await import("./table/page.js");
  } catch {
    throw new Error(say("site-table-not-loaded"));
  }
}

/** @param {HTMLElement} page */
function show(page) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  screen.replaceChildren(page);
  scrollTo(0, 0);
}

/** @param {unknown} error */
const showFailure = (error) =>
  show(deadEnd(say("site-failure"), reason(error), [say("site-try-again"), location.href]));

/** @param {Catalogue} catalogue */
async function route(catalogue) {
  const code = tableCode();
  if (code) {
    const { TablePage } = await loadTable();
    if (code === tableCode()) show(new TablePage(code, catalogue));
  } else {
    show(new HomePage(catalogue));
    // Someone who only looks needs no table. A failure is told only to someone who goes on to one.
    for (const sign of SIGNS_OF_USE) addEventListener(sign, () => loadTable().catch(() => {}), { once: true });
  }
}

try {
  const catalogue = await getCatalogue();
  addEventListener("popstate", () => route(catalogue).catch(showFailure));
  await route(catalogue);
} catch (error) {
  showFailure(error);
}
