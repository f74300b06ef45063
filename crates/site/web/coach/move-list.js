// Every move, round by round.

/** @import { Review } from "coach" */
/** @import { Step } from "./steps.js" */
import { el, unseen } from "../lib/dom.js";
import { medal, movePicture } from "../lib/pieces.js";
import { say } from "../lib/words.js";
import { flag } from "./steps.js";

/**
 * @param {Review} review
 * @param {Step[]} steps
 * @param {(index: number) => void} go
 */
export function moveList(review, steps, go) {
  const rounds = review.rounds.map(() => el("div"));
  const buttons = steps.map(({ index, number, move }) => {
    const { name } = review.players[move.seat];
    const attributes = { type: "button", tabindex: -1, "data-seat": move.seat, onclick: () => go(index) };
    return rounds[number - 1].appendChild(
      el("button", attributes, medal(name), unseen(`${name}: `), movePicture(review, move), ...flag(move)),
    );
  });
  const list = el(
    "ol",
    {},
    ...rounds.map((moves, at) =>
      el(
        "li",
        {},
        el("b", { role: "img", "aria-label": say("site-round", { number: at + 1 }) }, String(at + 1)),
        moves,
      ),
    ),
  );
  let current = buttons[0];
  return {
    element: el("section", { class: "move-list card", "aria-label": say("review-all-moves") }, list),
    /** Only the current move is a tab stop: the arrow keys reach the rest. @param {number} index */
    mark(index) {
      const focused = document.activeElement === current;
      [current.ariaCurrent, current.tabIndex] = [null, -1];
      current = buttons[index];
      [current.ariaCurrent, current.tabIndex] = ["step", 0];
      if (focused) current.focus({ preventScroll: true });
      list.scrollTop = current.offsetTop - list.clientHeight / 2;
    },
  };
}
