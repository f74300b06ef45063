import { button, el, sheet } from "../lib/dom.js";

/**
 * Asks before doing what cannot be undone.
 * @type {(words: {title: string, warning: string, action: string}, act: () => void) => void}
 */
export function confirmFirst({ title, warning, action }, act) {
  const agree = () => {
    dialog.close();
    act();
  };
  const dialog = sheet(title, el("div", {}, el("p", {}, warning), button("button danger", agree, action)));
}
