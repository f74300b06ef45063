// What reaches a player who is not looking: the tab's title, sound, vibration and the screen reader.

/** @import { Play, Session } from "../net/session.js" */
import { announce } from "../lib/announce.js";
import { sounds } from "../lib/sound.js";

export class Signals {
  #session;
  /** What has been told already. */
  #told = { seq: -1, round: "", hand: "", turn: false };
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #awake;

  /**
   * @param {Session} session
   * @param {AbortSignal} signal ends the signals
   */
  constructor(session, signal) {
    this.#session = session;
    signal.addEventListener("abort", () => this.#keepAwake(false));
    const onReturn = () => {
      // Hiding the page releases the lock.
      this.#keepAwake(!document.hidden && session.table?.phase === "playing");
    };
    document.addEventListener("visibilitychange", onReturn, { signal });
  }

  /** @param {boolean} staged whether a reveal is being read, so that what follows it must wait */
  update(staged) {
    const { table, play, code } = this.#session;
    const mine = Boolean(play?.you?.legal);
    document.title = `${mine ? "● Your turn" : code} · ${(play && !play.game.result ? play : table)?.rules.title}`;
    this.#keepAwake(table?.phase === "playing" && !document.hidden);
    if (play && !staged) this.#tell(play);
    else this.#told.turn = false;
  }

  /** @param {Play} play */
  #tell({ number, game, you, rules, players }) {
    const round = `${number}/${game.round}`;
    const told = this.#told;
    const now = { seq: game.seq, round, hand: `${round} ${you?.hand}`, turn: Boolean(you?.legal) };
    this.#told = now;
    if (now.seq === told.seq && now.turn === told.turn) return;
    if (game.result) return announce(game.result.sentence);

    const last = game.history.at(-1);
    const rolled = now.round !== told.round || /^(re)?roll/.test(last?.move ?? "");
    if (rolled && !rules.bills) sounds.rattle();
    else sounds.knock();
    if (now.turn && !told.turn) sounds.turn();

    const toBeat = game.toBeat === null ? null : game.history[game.toBeat];
    const whose = rules.cup === null ? `Your ${rules.bills ? "digits" : "dice"}` : "The cup holds";
    const sentences = [
      now.round !== told.round && `Round ${game.round}. ${game.notice ?? ""}`,
      last && game.said,
      now.hand !== told.hand && you?.hand.length && `${whose}: ${you.hand.join(", ")}.`,
      now.turn && `Your turn${toBeat && toBeat !== last ? `, to beat ${toBeat.words}` : ""}.`,
      !now.turn && !last && game.turn !== null && `${players[game.turn].name} opens.`,
    ];
    announce(sentences.filter(Boolean).join(" "));
  }

  /** Keeps a phone from sleeping during a game, where the browser allows that. @param {boolean} on */
  #keepAwake(on) {
    if (on) this.#awake ??= navigator.wakeLock?.request().catch(() => undefined);
    else {
      this.#awake?.then((lock) => lock?.release());
      this.#awake = undefined;
    }
  }
}
