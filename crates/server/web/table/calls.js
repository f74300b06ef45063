// The moves that are a word alone.

/** @import { RulesInfo } from "protocol" */
import { faceOf } from "../games/faces.js";
import { capital } from "../lib/dom.js";

/** @type {Record<string, string | undefined>} */
const NAMES = { liar: "Liar!", accept: "Take the cup", keep: "Keep all", count: "Count it" };

/** What a call's button says. @type {(rules: RulesInfo, move: string) => string} */
export const callName = (rules, move) => faceOf(rules.game).call?.(move, rules) ?? NAMES[move] ?? capital(move);
