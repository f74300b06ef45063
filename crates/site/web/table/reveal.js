// The reveal: the call, the cups lifting, the count, and who lost.

/** @import { RevealState, RulesInfo } from "protocol" */
/** @import { Play } from "../net/session.js" */
/** @import { Scene } from "./stage.js" */
import { el } from "../lib/dom.js";
import { cup, faceName, faceNames, movePicture, piece, readBid, SHARED_CUP, SUM, scoreText } from "../lib/pieces.js";
import { sounds } from "../lib/sound.js";
import { say } from "../lib/words.js";
import { layOut } from "./shown.js";

/** @type {(play: Play) => Scene} */
export function revealScene(play) {
  const { rules, players, you } = play;
  const reveal = /** @type {RevealState} */ (play.game.reveal);
  const { claim, call, hands, changes, timeline } = reveal;
  const bid = readBid(claim.move);
  const { list, places } = layOut(play, hands, claim.seat);
  const found = el("b", {}, "0");
  const element = el(
    "section",
    { class: "reveal" },
    el(
      "div",
      { class: "accusation" },
      el("h2", { class: "stamp" }, say("reveal-stamp", { call: call.move, exact: rules.values.exact?.label ?? "" })),
      el("p", {}, accusation(play, reveal)),
    ),
    tally(rules, reveal, found),
    hands.length ? list : el("div", { class: "closed" }, cup(SHARED_CUP)),
    el(
      "div",
      { class: "verdict" },
      el("p", { class: reveal.outcome.length > 50 ? "outcome long" : "outcome" }, reveal.outcome),
      el("p", {}, reveal.finding),
      reveal.stakes && el("p", { class: "stakes" }, reveal.stakes),
    ),
  );

  const counted = bid
    ? hands.flatMap(({ faces, marks }, hand) =>
        marks.flatMap((mark, at) => (mark ? { mark, face: faces[at], shown: places[hand].pieces[at] } : [])),
      )
    : [];
  let total = 0;
  /** @type {Scene["steps"]} */
  const count = counted.map(({ mark, face, shown }, index) => [
    timeline.count + timeline.beat * index,
    (quietly) => {
      list.classList.add("counting");
      shown.classList.add(mark === 2 ? "wild" : "hit");
      if (mark === 2) shown.setAttribute("data-label", say("reveal-wild"));
      total += bid?.face === SUM ? face : 1;
      found.textContent = String(total);
      element.classList.toggle("reached", total >= (bid?.quantity ?? 0));
      if (!quietly) sounds.count(index);
    },
  ]);

  const decide = () => {
    element.classList.add("decided");
    list.classList.toggle("counting", Boolean(bid));
    for (const { seat, item, tag } of places) {
      const change = changes[seat];
      if (!change) continue;
      item.classList.add(change < 0 ? "loser" : "winner");
      tag.textContent =
        rules.noun === "dollar"
          ? scoreText(rules, change)
          : say("reveal-change", { lost: change < 0, count: Math.abs(change), noun: rules.noun });
    }
    const mine = you ? changes[you.seat] : 0;
    if (mine < 0) sounds.lose();
    else if (mine > 0 || you?.seat === (reveal.callerWon ? call : claim).seat) sounds.win();
    else sounds.knock();
  };

  const called = say("announce-call", { call: accusation(play, reveal) });
  const shown = hands.map(({ seat, faces }) =>
    say("announce-hand", { name: players[seat].name, faces: faceNames(rules, faces) }),
  );
  return {
    element,
    round: reveal.round,
    reveal,
    announcement: [called, reveal.finding, reveal.stakes, reveal.outcome, ...shown].filter(Boolean).join(" "),
    millis: timeline.end,
    steps: [
      [0, (quietly) => quietly || sounds.call()],
      [timeline.lift, () => list.classList.add("lifted")],
      ...count,
      [timeline.verdict, decide],
    ],
  };
}

/** The bid and its ruling, beside the running count. @type {(rules: RulesInfo, reveal: RevealState, found: Node) => HTMLElement} */
function tally(rules, { claim, call, holds, wild }, found) {
  const bid = readBid(claim.move);
  const words = say(call.move === "exact" ? "reveal-ruling-exact" : "reveal-ruling", { holds });
  const ruling = call.move !== "concede" && el("span", { class: `ruling ${holds}` }, words);
  const face = bid && bid.face !== SUM ? [el("small", {}, "×"), piece(rules, bid.face)] : [];
  const counting =
    wild === null || wild === bid?.face
      ? say("reveal-found")
      : say("reveal-found-with-wilds", { face: faceName(rules, wild) });
  return el(
    "div",
    { class: "tally" },
    el(
      "p",
      {},
      el("small", {}, say(bid ? "reveal-bid" : "reveal-claim"), " "),
      movePicture(rules, { ...claim, words: say("board-claim", { claim: claim.words }) }),
      ruling,
    ),
    bid && el("p", { class: "found" }, el("small", {}, `${counting} `), el("span", { class: "move" }, found, ...face)),
  );
}

/** "Bob doubts Ann". @type {(play: Play, reveal: RevealState) => string} */
function accusation({ players, you: viewer }, { claim, call, changes }) {
  const you = { [call.seat]: "caller", [claim.seat]: "claimant" }[viewer?.seat ?? -1] ?? "neither";
  const parties = { you, caller: players[call.seat].name, claimant: players[claim.seat].name };
  if (call.move === "concede") return say("reveal-gives-in", parties);
  if (call.move === "exact") return say("reveal-calls-exact", parties);
  return say(changes.length > 2 && changes.every(Boolean) ? "reveal-all-doubt" : "reveal-doubts", parties);
}
