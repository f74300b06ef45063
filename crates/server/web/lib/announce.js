// Telling the player something: aloud for a screen reader, or in passing on the screen.

import { el } from "./dom.js";

const log = el("div", { class: "unseen", role: "log", "aria-label": "Announcements" });
document.body.append(log);

/** Has a screen reader say this. @param {string} text */
export function announce(text) {
  if (!text) return;
  log.append(el("p", {}, text));
  if (log.children.length > 20) log.firstChild?.remove();
}

/** Shows a message for long enough to read it. @param {string} text */
export function toast(text) {
  document.querySelector(".toast[role=alert]")?.remove();
  const message = el("p", { class: "toast", role: "alert" }, text);
  (document.querySelector("dialog[open]") ?? document.body).append(message);
  setTimeout(() => message.remove(), 2500 + 40 * text.length);
}
