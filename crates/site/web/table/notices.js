// What someone else did to the table, told to those who would otherwise miss it.

/** @import { TableState } from "protocol" */
/** @import { Session } from "../net/session.js" */

/** The change that most needs telling, if there is one. @type {(session: Session, before: TableState, now: TableState) => string | undefined} */
export function notice({ me, isHost }, before, now) {
  const was = (/** @type {number} */ id) => before.members.find((member) => member.id === id);
  const minded = now.members.find(({ id, minded }) => now.phase === "playing" && minded && !was(id)?.minded);
  if (before.phase === "playing" && now.phase === "lobby" && !isHost) return "The host has ended the game.";
  if (minded && minded.id === me?.id)
    return minded.timedOut
      ? "Your time ran out. A bot plays for you until you tap the table."
      : "A bot plays for you until you tap the table.";
  if (minded?.timedOut) return `${minded.name}'s time ran out. A bot is minding the seat.`;
  if (isHost && before.owner !== now.owner) return "You are now the host.";
  if (!isHost && before.hints !== now.hints)
    return now.hints ? "The host has allowed hints." : "The host has switched hints off.";
}
