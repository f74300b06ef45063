// The quiet word on whether the dice were fair.

/** @import { Session } from "../net/session.js" */
import { el, icon } from "../lib/dom.js";
import { canCheck } from "../net/fair.js";

const ROUND = {
  mine: "Roll checked, with your randomness in it",
  sound: "Roll checked, without your randomness",
  unwitnessed: "Roll matches its proof, which was promised before you came",
  failed: "This roll does not match what the server promised",
};

/** @type {(text: string, failed?: boolean) => HTMLElement} */
const line = (text, failed) =>
  el(
    "p",
    failed ? { class: "audit problem", role: "alert" } : { class: "audit muted" },
    !failed && icon("shield"),
    text,
  );

/** @param {import("../net/fair.js").Verdict | undefined} verdict */
export const auditLine = (verdict) => verdict && line(ROUND[verdict], verdict === "failed");

/** What this browser has found of the whole game so far. @param {Session} session */
export function auditSummary({ play, auditor }) {
  if (!play) return null;
  if (!canCheck)
    return el(
      "p",
      { class: "audit muted" },
      "This browser can check rolls only over HTTPS. The record has their proofs.",
    );
  const verdicts = Object.entries(auditor.verdicts(play.number));
  const failed = verdicts.filter(([, verdict]) => verdict === "failed").map(([round]) => round);
  if (failed.length) return line(`The server's proof does not hold for round ${failed.join(", ")}.`, true);
  const count = verdicts.filter(([, verdict]) => verdict !== "unwitnessed").length;
  const what = play.rules.cup === null ? "rolls" : "proofs";
  return count ? line(`This browser checked the ${what} of ${count} ${count === 1 ? "round" : "rounds"}.`) : null;
}
