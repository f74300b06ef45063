// Taunts: the buttons that send them, and the way that they float up from a seat.

/** @import { Session } from "../net/session.js" */
import { announce } from "../lib/announce.js";
import { button, el } from "../lib/dom.js";
import { sounds } from "../lib/sound.js";
import { say } from "../lib/words.js";

const SHOWN_MS = 2400;

/** @param {Session} session */
export const reactionBar = (session) =>
  el(
    "div",
    { class: "reactions", role: "group", "aria-label": say("board-reactions") },
    ...session.catalogue.reactions.map((emoji, reaction) =>
      button("", () => session.send({ type: "react", reaction }), emoji),
    ),
  );

/** @type {(session: Session, sent: {member: number, reaction: number}) => void} */
export function showReaction({ table, catalogue }, { member, reaction }) {
  const name = table?.members.find(({ id }) => id === member)?.name ?? "";
  const emoji = catalogue.reactions[reaction];
  const anchors = document.querySelectorAll(`[data-member="${member}"] :is(.portrait, .medal, .who, .owner .name)`);
  const places = [...anchors].map((anchor) => anchor.getBoundingClientRect());
  const place = places.find(({ width, top, bottom }) => width > 0 && top > 0 && bottom < innerHeight);
  const bubble = el("p", { class: "reaction", "aria-hidden": "true" }, emoji, el("span", { class: "name" }, name));
  const x = (place ? place.left + place.width / 2 : 0) + 24 * (Math.random() - 0.5);
  bubble.style.left = `clamp(3rem, ${x}px, 100% - 3rem)`;
  bubble.style.top = `${place ? place.top + place.height / 2 : innerHeight / 2}px`;
  document.body.append(bubble);
  setTimeout(() => bubble.remove(), SHOWN_MS);
  sounds.pop();
  announce(say("announce-reaction", { name, emoji }));
}
