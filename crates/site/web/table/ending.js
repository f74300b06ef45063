// A game's result as a scene, for someone who had not read it when the table moved on.

/** @import { Play, Session } from "../net/session.js" */
import { el } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { resultCard } from "../lobby/results.js";
import { auditSummary } from "./audit.js";

/** @type {(session: Session, play: Play) => import("./stage.js").Scene} */
export function endingScene(session, play) {
  const { round, result } = play.game;
  const attributes = { class: "ending", tabindex: 0, "aria-label": say("reveal-last-game") };
  return {
    element: el("section", attributes, resultCard(play), auditSummary(session, play)),
    round,
    announcement: [result?.sentence, ...(result?.ledger ?? [])].join(" "),
    steps: [],
  };
}
