// What someone else did to the table, told to those who would otherwise miss it.

/** @import { TableState } from "protocol" */
/** @import { Session } from "../net/session.js" */
import { say } from "../lib/words.js";

/** The change that most needs telling, if there is one. @type {(session: Session, before: TableState, now: TableState) => string | undefined} */
export function notice({ me, isHost }, before, now) {
  const was = (/** @type {number} */ id) => before.members.find((member) => member.id === id);
  const minded = now.members.find(({ id, minded }) => now.phase === "playing" && minded && !was(id)?.minded);
  if (before.phase === "playing" && now.phase === "lobby" && !isHost) return say("board-host-ended");
  if (minded && minded.id === me?.id) return say("board-bot-plays", { timedOut: minded.timedOut });
  if (minded?.timedOut) return say("board-timed-out", { name: minded.name });
  if (isHost && before.owner !== now.owner) return say("board-now-host");
  if (!isHost && before.hints !== now.hints) return say("board-hints-switched", { allowed: now.hints });
}
