// The quiet word on whether the dice were fair. It says what was checked, and no more.

/** @import { Verdict } from "../net/fair.js" */
/** @import { Play, Session } from "../net/session.js" */
import { el, icon } from "../lib/dom.js";
import { canCheck } from "../net/proof.js";

/** @param {string} text */
const assurance = (text) => el("p", { class: "audit muted" }, icon("shield"), text);
/** @param {string} text */
const remark = (text) => el("p", { class: "audit muted" }, text);
/** @param {string} text */
const warning = (text) => el("p", { class: "audit problem", role: "alert" }, text);

/** @type {Record<Verdict, () => HTMLElement>} */
const ROUND = {
  mine: () => assurance("Roll checked, with your randomness in it"),
  sound: () => assurance("Roll checked, without your randomness"),
  unwitnessed: () => remark("Roll fits its proof, but you did not see it promised"),
  unproved: () => warning("Roll not checked: the server sent no proof"),
  failed: () => warning("This roll does not match what the server promised"),
};

/** What this browser found of one round. @type {(session: Session, play: Play, round: number) => HTMLElement | undefined} */
export function auditLine({ auditor }, { number, rules }, round) {
  if (!canCheck) return remark("Roll not checked: that needs HTTPS");
  const verdict = auditor.verdicts(number)[round]?.verdict;
  if (rules.cup === null || verdict === "failed" || verdict === "unproved") return verdict && ROUND[verdict]();
  return verdict ? undefined : remark("Cups are checked when the game ends");
}

/** What this browser has found of a whole game so far. @type {(session: Session, play?: Play | null) => HTMLElement | null} */
export function auditSummary(session, play = session.play) {
  if (!play) return null;
  if (!canCheck) return remark("This browser can check rolls only over HTTPS. The record has their proofs.");
  const { rules, game, number, you } = play;
  if (rules.cup !== null && !game.result) return remark("Cups are checked when the game ends.");
  const verdicts = session.auditor.verdicts(number);
  const played = Array.from({ length: game.result ? game.round : game.round - 1 }, (_, index) => index + 1);
  const rounds = (/** @type {(Verdict | undefined)[]} */ ...wanted) =>
    played.filter((round) => wanted.includes(verdicts[round]?.verdict));
  if (rounds("failed").length) return warning(`The server's proof does not hold for round ${list(rounds("failed"))}.`);
  if (rounds("unproved").length) return warning(`The server sent no proof for round ${list(rounds("unproved"))}.`);
  if (played.length === 0) return null;

  const checked = rounds("mine", "sound");
  if (checked.length === 0) return remark("This browser was not here in time to check any round.");
  const cups = checked.reduce((sum, round) => sum + (verdicts[round]?.looks ?? 0), 0);
  const sentences = [
    rules.cup === null ? rollsChecked(checked.length, played.length) : proofsChecked(checked.length, played.length),
    rules.cup !== null && cupsChecked(cups),
    you && rounds("sound").length > 0 && `Your randomness was not in round ${list(rounds("sound"))}.`,
  ];
  return assurance(sentences.filter(Boolean).join(" "));
}

/** @param {number[]} rounds */
const list = (rounds) => rounds.join(", ");

/** @type {(count: number, played: number) => string} */
const rollsChecked = (count, played) =>
  count === 1
    ? `This browser checked the rolls of 1 round out of ${played}.`
    : `This browser checked the rolls of ${count} rounds out of ${played}.`;

/** @type {(count: number, played: number) => string} */
const proofsChecked = (count, played) =>
  count === 1
    ? `This browser checked the proof of 1 round out of ${played}.`
    : `This browser checked the proofs of ${count} rounds out of ${played}.`;

/** @param {number} count */
function cupsChecked(count) {
  if (count === 0) return "It checked none of the throws.";
  return count === 1
    ? "Of the throws, it checked only 1 cup that you saw."
    : `Of the throws, it checked only ${count} cups that you saw.`;
}
