// What the dock says to someone who is not on turn, and the one thing that they can do about it.

/** @import { Doorman } from "../lobby/join.js" */
/** @import { Play, Session } from "../net/session.js" */
import { toast } from "../lib/announce.js";
import { reason } from "../lib/api.js";
import { openTable } from "../net/navigate.js";

/** @type {(session: Session, doorman: Doorman, play: Play) => [text?: string, action?: string, act?: () => unknown]} */
export function meanwhile(session, doorman, { game, you, players, table, rules }) {
  const { me, keepsPlayGoing } = session;
  const onTurn = table.members.find(({ id }) => game.turn !== null && id === players[game.turn].member);
  const out = you && rules.rounds === null && game.scores[you.seat] === 0;
  const bots = table.members.flatMap(({ bot }) => bot ?? []);

  if (!me) return ["You are watching.", "Join for the next game", () => doorman.open()];
  if (you && !out && me.minded)
    return [
      me.timedOut ? "Your time ran out, so a bot will move for you." : "A bot will move for you.",
      "I'm back",
      () => session.ask({ type: "back" }),
    ];
  if (onTurn?.mindable && keepsPlayGoing)
    return [
      onTurn.present ? `${onTurn.name} is taking a long time.` : `${onTurn.name} is away. Their seat is kept.`,
      "Have a bot mind the seat",
      () => session.ask({ type: "mind", member: onTurn.id }),
    ];
  if (onTurn?.mindable && !onTurn.present)
    return [
      onTurn.id === table.owner
        ? `${onTurn.name} is away. In a moment, any player can have a bot mind their seat.`
        : `${onTurn.name} is away. The host can have a bot mind their seat.`,
    ];
  if (out && bots.length > 0 && bots.length === table.members.length - 1) {
    const again = { name: me.name, game: rules.game, rules: rules.text, bots };
    return [
      "You are out, and the bots play on.",
      "Play again now",
      () => openTable(again).catch((error) => toast(reason(error))),
    ];
  }
  if (out) return ["You are out. Stay and heckle: there is always the rematch."];
  if (!you && me.seated) return ["You are watching, and have a seat in the next game."];
  if (!you) return ["You are watching.", "Sit in next game", () => session.ask({ type: "sit", on: true })];
  return onTurn?.minded ? [`A bot is minding ${onTurn.name}'s seat.`] : [];
}
