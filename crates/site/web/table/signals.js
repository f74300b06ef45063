// What reaches a player who is not looking: the tab's title, sound, vibration and the screen reader.

/** @import { Play, Session } from "../net/session.js" */
import { announce } from "../lib/announce.js";
import { sounds } from "../lib/sound.js";
import { WakeLock } from "../lib/wake.js";
import { visit } from "../net/visits.js";

export class Signals {
  #session;
  /** What has been told already. */
  #told = { seq: -1, round: "", hand: "", turn: false, over: false };
  /** Whether a bot is playing each person's seat, by member. @type {Map<number, boolean>} */
  #minded = new Map();
  #wakeLock;

  /**
   * @param {Session} session
   * @param {AbortSignal} signal ends the signals
   */
  constructor(session, signal) {
    this.#session = session;
    this.#wakeLock = new WakeLock(signal);
  }

  /** @param {boolean} heldBack whether a reveal is being read, so that all but others' moves must wait */
  update(heldBack) {
    const { table, play, code } = this.#session;
    const mine = Boolean(play?.you?.legal);
    document.title = `${mine ? "● Your turn" : code} · ${(play && !play.game.result ? play : table)?.rules.title}`;
    this.#wakeLock.want(table?.phase === "playing");
    if (!play) return;
    if (!play.game.result) this.#tellMinding(play);
    if (heldBack) this.#tellMove(play);
    else this.#tell(play);
  }

  /** @param {Play} play */
  #tellMinding({ players, table, you }) {
    for (const [seat, { member, name }] of players.entries()) {
      const { minded = true, timedOut = false } = table.members.find(({ id }) => id === member) ?? {};
      const before = this.#minded.get(member) ?? minded;
      this.#minded.set(member, minded);
      const mine = seat === you?.seat;
      if (before && !minded) announce(mine ? "You have your seat back." : `${name} is back.`);
      // A notice on the screen tells of one's own seat, and of a clock that ran out.
      else if (minded && !before && !mine && !timedOut) announce(`A bot is minding ${name}'s seat.`);
    }
  }

  /** @param {Play} play */
  #tellMove({ game }) {
    if (game.seq !== this.#told.seq && game.history.length > 0) announce(game.said);
    this.#told = { ...this.#told, seq: game.seq, turn: false };
  }

  /** @param {Play} play */
  #tell({ number, game, you, rules, players, table }) {
    const round = `${number}/${game.round}`;
    const told = this.#told;
    const turn = Boolean(you?.legal);
    const hand = visit(table.code).covered ? "" : (you?.hand.join(", ") ?? "");
    const now = { seq: game.seq, round, hand: `${round} ${hand}`, turn, over: Boolean(game.result) };
    this.#told = now;
    const newRound = round !== told.round;
    if (game.result) return announce(newRound || !told.over ? game.result.sentence : "");
    const last = now.seq === told.seq ? undefined : game.history.at(-1);
    if (now.seq === told.seq && turn === told.turn && !newRound) return;

    const rolled = newRound || /^(re)?roll/.test(last?.move ?? "");
    if (rolled && !rules.bills) sounds.rattle();
    else sounds.knock();
    if (turn && !told.turn) sounds.turn();

    const toBeat = game.toBeat === null ? null : game.history[game.toBeat];
    const held = rules.bills ? `Your digits: ${hand}.` : `Your dice: ${hand}.`;
    const sentences = [
      newRound && `Round ${game.round}.`,
      newRound && game.notice,
      last && game.said,
      hand && now.hand !== told.hand && (rules.cup === null ? held : `The cup holds: ${hand}.`),
      turn && (toBeat && toBeat !== last ? `Your turn, to beat ${toBeat.words}.` : "Your turn."),
      !turn && game.history.length === 0 && game.turn !== null && `${players[game.turn].name} opens.`,
    ];
    announce(sentences.filter(Boolean).join(" "));
  }
}
