// This browser's part in checkable dice: it adds randomness to each round, notes what it is promised and
// shown, and keeps a verdict on each round's proof.

/** @import { Proof, Request } from "protocol" */
/** @import { Seen } from "./proof.js" */
/** @import { Play } from "./session.js" */
/** @import { Visit } from "./visits.js" */
import { canCheck, holds, throwsOf, toHex, withLook } from "./proof.js";
import { noteVisit, visit } from "./visits.js";

/**
 * `mine`: all is in order, and this browser's randomness went into it. `sound`: all is in order, without
 * that. `unwitnessed`: the proof holds, but its commitment was not seen beforehand. `unproved`: no proof came.
 * `failed`: it does not hold.
 * @typedef {"mine" | "sound" | "unwitnessed" | "unproved" | "failed"} Verdict
 */

/**
 * What is known of a round.
 * @typedef {object} Witness
 * @property {string} [commitment] what was promised before it began
 * @property {string} [entropy] the answer to that
 * @property {Seen} [seen] until there is a verdict
 * @property {Verdict} [verdict]
 * @property {number} [looks] how many hands or cups, seen before the proof, the verdict covers
 */

const randomHex = () => toHex(crypto.getRandomValues(new Uint8Array(16)));

export class Auditor {
  #code;

  /** @param {string} code */
  constructor(code) {
    this.#code = code;
  }

  /**
   * Notes a coming round's commitment, and gives the answer to it. A commitment has one answer, whichever tab
   * gives it and whichever round it turns out to be for: a game's last, unused one opens the next game.
   * @type {(game: number, round: number, offered: string) => Request}
   */
  answer(game, round, offered) {
    // A server that could withdraw a promise could ask until it liked the answer, so the first one stands.
    const { commitment = offered, seen, verdict } = this.#witness(game, round);
    const given = this.#witnesses().find(([, known]) => known.commitment === commitment)?.[1].entropy;
    // Two tabs hear a commitment at the same instant, too soon to agree through storage. So each round's
    // randomness is drawn a round ahead, and is spent in the same write that records it.
    const entropy = given ?? visit(this.#code).spare ?? randomHex();
    const begun = seen || verdict;
    if (!begun) this.#note(game, round, { commitment, entropy }, given ? {} : { spare: randomHex() });
    return { type: "entropy", commitment, value: entropy };
  }

  /** Notes what a state shows, and judges the rounds whose proofs are due. @param {Play} play */
  async follow(play) {
    const { reveal, result } = play.game;
    if (!canCheck) return;
    this.#watch(play);
    if (play.rules.cup === null) {
      if (reveal) await this.#judge(play, reveal.round, reveal.proof);
    } else if (result) {
      const proofs = new Map(result.proofs.map((proof) => [proof.round, proof]));
      for (let round = 1; round <= play.game.round; round++) await this.#judge(play, round, proofs.get(round));
    }
  }

  /** The rounds of a game that have a verdict. @type {(game: number) => Record<number, Witness | undefined>} */
  verdicts(game) {
    const judged = this.#witnesses().filter(([key, { verdict }]) => verdict && key.startsWith(`${game}/`));
    return Object.fromEntries(judged.map(([key, witness]) => [key.split("/")[1], witness]));
  }

  /** Notes the throws, the hand and the lifted cup that a state shows. @param {Play} play */
  #watch(play) {
    const { number, rules, you } = play;
    const { round, seq, reveal, result } = play.game;
    const ended = reveal && this.#witness(number, reveal.round).seen;
    // After a gap, the lifted cup may come from throws that were missed.
    if (rules.cup !== null && reveal && ended?.seq === seq - 1)
      this.#note(number, reveal.round, { seen: withLook(ended, reveal.hands[0]?.faces) });
    const { seen = { looks: [], seq }, verdict } = this.#witness(number, round);
    // Another tab may be ahead of this one.
    if (result || verdict || seen.seq > seq) return;
    this.#note(number, round, { seen: withLook({ looks: seen.looks, throws: throwsOf(play), seq }, you?.hand) });
  }

  /** A round keeps its first verdict, unless what is sent again fails. @type {(play: Play, round: number, proof?: Proof | null) => Promise<void>} */
  async #judge(play, round, proof) {
    const known = this.#witness(play.number, round);
    const verdict = proof?.round === round ? await this.#verdict(play, proof, known) : "unproved";
    if (verdict === "failed" || !this.#witness(play.number, round).verdict)
      this.#note(play.number, round, { verdict, seen: undefined, looks: known.seen?.looks.length });
  }

  /** @type {(play: Play, proof: Proof, known: Witness) => Promise<Verdict>} */
  async #verdict(play, proof, { commitment, entropy, seen }) {
    if (!(await holds(play, proof, seen).catch(() => false))) return "failed";
    const own = `${play.number}/${proof.round}`;
    const reused = this.#witnesses().some(
      ([key, other]) => key !== own && other.verdict && other.commitment === proof.commitment,
    );
    if (reused) return "failed";
    if (commitment !== proof.commitment) return commitment ? "failed" : "unwitnessed";
    const used = play.you && proof.entropy[play.you.seat];
    if (!used) return "sound";
    return used === entropy ? "mine" : "failed";
  }

  #witnesses() {
    return Object.entries(visit(this.#code).witnessed ?? {});
  }

  /** @type {(game: number, round: number) => Witness} */
  #witness(game, round) {
    return visit(this.#code).witnessed?.[`${game}/${round}`] ?? {};
  }

  /** @type {(game: number, round: number, news: Witness, also?: Visit) => void} */
  #note(game, round, news, also) {
    // The game before may still be on the screen.
    const recent = this.#witnesses().filter(([key]) => Number.parseInt(key, 10) >= game - 1);
    const noted = [`${game}/${round}`, { ...this.#witness(game, round), ...news }];
    noteVisit(this.#code, { ...also, witnessed: Object.fromEntries([...recent, noted]) });
  }
}
