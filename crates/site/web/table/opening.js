// The open roll for who begins.

/** @import { Play } from "../net/session.js" */
import { el } from "../lib/dom.js";
import { sounds } from "../lib/sound.js";
import { say } from "../lib/words.js";
import { layOut } from "./shown.js";

/** @type {(play: Play) => import("./stage.js").Scene} */
export function openingScene(play) {
  const { opening = [], opener, said } = play.game;
  const timeline = /** @type {import("protocol").Timeline} */ (play.game.openingTimeline);
  // Those who tied rolled again. Everyone is shown with their last roll.
  const rolls = [...new Map(opening.flat().map((roll) => [roll.seat, roll])).values()];
  const { list, places } = layOut(play, rolls);
  const verdict = el("div", { class: "verdict" }, el("p", { class: "outcome" }, said));
  const element = el("section", { class: "opening" }, el("h2", {}, say("reveal-who-opens")), list, verdict);
  const finalists = opening.at(-1)?.map(({ seat }) => seat) ?? [];
  const decide = () => {
    element.classList.add("decided");
    for (const [index, { seat, item, tag }] of places.entries()) {
      item.classList.toggle("winner", seat === opener);
      tag.textContent = finalists.includes(seat) ? String(rolls[index].faces.reduce((sum, face) => sum + face)) : "";
    }
  };
  return {
    element,
    round: 1,
    announcement: said,
    millis: timeline.end,
    steps: [
      [0, (quietly) => quietly || sounds.rattle()],
      [timeline.lift, () => list.classList.add("lifted")],
      [timeline.verdict, decide],
    ],
  };
}
