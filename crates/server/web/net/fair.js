// This browser's part in checkable dice: it adds randomness to each round, and checks each round's proof.
// docs/fair-dice.md gives the derivation.

/** @import { Proof, Request, Shown } from "protocol" */
/** @import { Play } from "./session.js" */
/** @import { Visit } from "./visits.js" */
import { noteVisit, visit } from "./visits.js";

/**
 * What was known of a round before its proof came.
 * @typedef {{commitment?: string, entropy?: string, hand?: number[]}} Witness
 */

/**
 * `mine`: all is in order, and this browser's randomness went into it. `sound`: all is in order, without
 * that. `unwitnessed`: the proof holds, but its commitment was not seen beforehand. `failed`: it does not.
 * @typedef {"mine" | "sound" | "unwitnessed" | "failed"} Verdict
 */

/** Browsers offer hashing only over HTTPS and on localhost. */
export const canCheck = Boolean(crypto.subtle);

/** @param {Uint8Array} bytes */
const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
const randomHex = () => toHex(crypto.getRandomValues(new Uint8Array(16)));
/** @param {string} hex */
const fromHex = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
/** @param {Uint8Array<ArrayBuffer>} bytes */
const sha256 = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));

/** @type {(key: Uint8Array, seat: number, count: number, faces: number[]) => Promise<number[]>} */
async function roll(key, seat, count, faces) {
  const input = new Uint8Array([...key, seat, ...new Uint8Array(8)]);
  const fairBelow = 256 - (256 % faces.length);
  /** @type {number[]} */
  const rolled = [];
  for (let block = 0; rolled.length < count; block++) {
    new DataView(input.buffer).setUint32(input.length - 4, block);
    for (const byte of await sha256(input)) if (byte < fairBelow) rolled.push(faces[byte % faces.length]);
  }
  return rolled.slice(0, count);
}

export class Auditor {
  #code;

  /** @param {string} code */
  constructor(code) {
    this.#code = code;
  }

  /**
   * Notes a coming round's commitment, and gives the answer to it. The same commitment always gets the same
   * answer, whichever tab gives it.
   * @type {(game: number, round: number, commitment: string) => Request}
   */
  answer(game, round, commitment) {
    const known = this.#witness(game, round);
    const kept = known.commitment === commitment ? known.entropy : null;
    // Two tabs hear a commitment at the same instant, too soon to agree through storage. So each round's
    // randomness is drawn a round ahead, and is spent in the same write that records it.
    const entropy = kept ?? visit(this.#code).spare ?? randomHex();
    if (!kept) this.#note(game, round, { commitment, entropy }, { spare: randomHex() });
    return { type: "entropy", commitment, value: entropy };
  }

  /**
   * Notes the hand that was dealt, and checks any new proofs.
   * @type {(play: Play) => Promise<void>}
   */
  async follow(play) {
    const { number, rules, you } = play;
    const { round, reveal, result } = play.game;
    const known = this.#witness(number, round);
    if (you?.hand.length && rules.cup === null && !known.hand) this.#note(number, round, { ...known, hand: you.hand });
    const proofs = [reveal?.proof ?? [], result?.proofs ?? []].flat();
    for (const proof of canCheck ? proofs : []) {
      if (this.verdicts(number)[proof.round]) continue;
      const verdict = await this.#check(play, proof, proof === reveal?.proof ? reveal.hands : []);
      this.#note(number, proof.round, undefined, {
        checked: [number, { ...this.verdicts(number), [proof.round]: verdict }],
      });
    }
  }

  /** What was found of a game's rounds so far. @type {(game: number) => Record<number, Verdict>} */
  verdicts(game) {
    const { checked } = visit(this.#code);
    return checked?.[0] === game ? checked[1] : {};
  }

  /** @type {(play: Play, proof: Proof, hands: Shown[]) => Promise<Verdict>} */
  async #check({ number, rules, players, table, you }, { round, commitment, secret, entropy }, hands) {
    const seat = you?.seat;
    const known = this.#witness(number, round);
    const used = seat === undefined ? "" : entropy[seat];
    if (toHex(await sha256(fromHex(secret))) !== (known.commitment ?? commitment)) return "failed";
    if (used && known.entropy && used !== known.entropy) return "failed";
    // Randomness in a bot's name, or in nobody's, would be the server's own, picked after seeing everyone else's.
    const isBot = (/** @type {number} */ at) => table.members.some(({ id, bot }) => bot && id === players[at].member);
    if (entropy.length !== players.length || entropy.some((value, at) => value && isBot(at))) return "failed";

    const seed = `liars 1\n${secret}\n${this.#code}\n${number}\n${round}\n${entropy.join(",")}`;
    const key = await sha256(new TextEncoder().encode(seed));
    const arranged = (/** @type {number[]} */ faces) => String(rules.bills ? faces : [...faces].sort());
    const dealt = known.hand && seat !== undefined ? [{ seat, faces: known.hand }] : [];
    for (const hand of [...hands, ...dealt]) {
      if (arranged(await roll(key, hand.seat, hand.faces.length, rules.faces)) !== arranged(hand.faces))
        return "failed";
    }
    if (!known.commitment) return "unwitnessed";
    return used ? "mine" : "sound";
  }

  /** @type {(game: number, round: number) => Witness} */
  #witness(game, round) {
    return visit(this.#code).witnessed?.[`${game}/${round}`] ?? {};
  }

  /** @type {(game: number, round: number, witness: Witness | undefined, also?: Visit) => void} */
  #note(game, round, witness, also) {
    const all = Object.entries({ ...visit(this.#code).witnessed, [`${game}/${round}`]: witness });
    // A cup game's proofs come after the next game's commitment, so the game before is kept too.
    const live = all.filter(([key, kept]) => kept && Number.parseInt(key, 10) >= game - 1);
    noteVisit(this.#code, { ...also, witnessed: /** @type {Record<string, Witness>} */ (Object.fromEntries(live)) });
  }
}
