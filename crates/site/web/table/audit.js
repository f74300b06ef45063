// The quiet word on whether the dice were fair. It says what was checked, and no more.

/** @import { Verdict } from "../net/fair.js" */
/** @import { Play, Session } from "../net/session.js" */
import { el, icon } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { canCheck } from "../net/proof.js";

/** @param {string} text */
const assurance = (text) => el("p", { class: "audit muted" }, icon("shield"), text);
/** @param {string} text */
const remark = (text) => el("p", { class: "audit muted" }, text);
/** @param {string} text */
const warning = (text) => el("p", { class: "audit problem", role: "alert" }, text);

/** How each verdict is shown. @type {Record<Verdict, (text: string) => HTMLElement>} */
const TONES = { mine: assurance, sound: assurance, unwitnessed: remark, unproved: warning, failed: warning };

/** What this browser found of one round. @type {(session: Session, play: Play, round: number) => HTMLElement | undefined} */
export function auditLine({ auditor }, { number, rules }, round) {
  if (!canCheck) return remark(say("audit-round-needs-https"));
  const verdict = auditor.verdicts(number)[round]?.verdict;
  if (rules.cup === null || verdict === "failed" || verdict === "unproved")
    return verdict && TONES[verdict](say("audit-round", { verdict }));
  return verdict ? undefined : remark(say("audit-round-later"));
}

/** What this browser has found of a whole game so far. @type {(session: Session, play?: Play | null) => HTMLElement | null} */
export function auditSummary(session, play = session.play) {
  if (!play) return null;
  if (!canCheck) return remark(say("audit-needs-https"));
  const { rules, game, number, you } = play;
  if (rules.cup !== null && !game.result) return remark(say("audit-later"));
  const verdicts = session.auditor.verdicts(number);
  const played = Array.from({ length: game.result ? game.round : game.round - 1 }, (_, index) => index + 1);
  const rounds = (/** @type {(Verdict | undefined)[]} */ ...wanted) =>
    played.filter((round) => wanted.includes(verdicts[round]?.verdict));
  if (rounds("failed").length) return warning(say("audit-failed", { rounds: rounds("failed").join(", ") }));
  if (rounds("unproved").length) return warning(say("audit-unproved", { rounds: rounds("unproved").join(", ") }));
  if (played.length === 0) return null;

  const checked = rounds("mine", "sound");
  if (checked.length === 0) return remark(say("audit-too-late"));
  const cups = checked.reduce((sum, round) => sum + (verdicts[round]?.looks ?? 0), 0);
  const sentences = [
    say(rules.cup === null ? "audit-rolls" : "audit-proofs", { count: checked.length, played: played.length }),
    rules.cup !== null && say("audit-cups", { count: cups }),
    you && rounds("sound").length > 0 && say("audit-without-you", { rounds: rounds("sound").join(", ") }),
  ];
  return assurance(sentences.filter(Boolean).join(" "));
}
