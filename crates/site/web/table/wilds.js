// Whether the wild face counts, and why not if the bidding has stopped it.

/** @import { GameState, Played, RevealState, RulesInfo } from "protocol" */
import { readBid } from "../lib/pieces.js";

/**
 * Whether a move is a zhai bid. One on the wild face is, without the mark.
 * @type {(rules: RulesInfo, wild: number | null, played?: Played) => boolean}
 */
export function isZhai(rules, wild, played) {
  const bid = played && readBid(played.move);
  return Boolean(bid && (bid.zhai || (bid.face === wild && rules.values["wild-bids"]?.name === "zhai")));
}

/** Why wilds do not count towards the bid to beat. @type {(rules: RulesInfo, game: GameState) => "ended" | "zhai" | undefined} */
export function whyNoWilds(rules, { wild, wildsEnded, history, toBeat }) {
  if (wildsEnded) return "ended";
  if (isZhai(rules, wild, history[toBeat ?? -1])) return "zhai";
}

/** The same for the bid that a reveal shows. @type {(rules: RulesInfo, reveal: RevealState) => "ended" | "zhai" | undefined} */
export function whyNoneCounted(rules, { wild, special, claim }) {
  if (isZhai(rules, wild, claim)) return "zhai";
  const canEnd = rules.values["wild-bids"]?.name === "ends" && !rules.moot.includes("wild-bids");
  if (canEnd && wild === null && !special) return "ended";
}

/** Whether the bid to beat has gone from zhai back to plain. @type {(rules: RulesInfo, game: GameState) => boolean} */
export const hasFlown = (rules, { wild, history, toBeat }) =>
  toBeat !== null && isZhai(rules, wild, history[toBeat - 1]) && !isZhai(rules, wild, history[toBeat]);
