// The main page: the front page at /, and a table at /t/CODE.

import { HomePage } from "./home/home.js";
import { getCatalogue, reason } from "./lib/api.js";
import { deadEnd } from "./lib/dead-end.js";
import { TablePage } from "./table/page.js";

const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));

try {
  const catalogue = await getCatalogue();
  const route = () => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
    // A link pasted into a chat often picks up a full stop or a bracket.
    const code = /^\/t\/([a-z]+)/i.exec(location.pathname)?.[1].toUpperCase();
    screen.replaceChildren(code ? new TablePage(code, catalogue) : new HomePage(catalogue));
    scrollTo(0, 0);
  };
  addEventListener("popstate", route);
  route();
} catch (error) {
  screen.replaceChildren(deadEnd("The table is not set", reason(error), ["Try again", location.href]));
}
