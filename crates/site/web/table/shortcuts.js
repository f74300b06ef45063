// The keyboard at a table. A key goes to whatever is on show, wherever the focus is.

import { topDialog } from "../lib/settle.js";

/**
 * @typedef {object} Shortcuts
 * @property {(key: string) => boolean} press acts on a key, with letters in lower case, and says whether it was its own
 * @property {() => void} resume takes the focus back after a dialog
 */

/** @type {WeakMap<Element, Shortcuts>} */
const owners = new WeakMap();

/** Gives an element the keyboard whenever it is on show. @param {HTMLElement & Shortcuts} element */
export function takeShortcuts(element) {
  element.dataset.shortcuts = "";
  owners.set(element, element);
}

function owner() {
  const shown = [...document.querySelectorAll("[data-shortcuts]")].find((element) => element.checkVisibility());
  return shown && !topDialog() ? owners.get(shown) : undefined;
}

/** What has a use of its own for a key. @param {string} key */
function usersOf(key) {
  if (key === "Enter" || key === " ") return "select, button, a";
  return key.startsWith("Arrow") ? "select, input, ol" : "select";
}

addEventListener("keydown", (event) => {
  const { target, ctrlKey, metaKey, altKey, repeat } = event;
  // A field that the browser fills in sends an event with no key.
  if (!event.key || ctrlKey || metaKey || altKey) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if ((repeat && !key.startsWith("Arrow")) || (target instanceof Element && target.matches(usersOf(key)))) return;
  if (owner()?.press(key)) event.preventDefault();
});

// A dialog gives the focus back to the button that opened it, where Enter would only open it again.
addEventListener("close", () => owner()?.resume(), { capture: true });
