// The reveal: the call, the cups lifting, the count, and who lost.

/** @import { RevealState, RulesInfo } from "protocol" */
/** @import { Play } from "../net/session.js" */
/** @import { Scene } from "./stage.js" */
import { callName } from "../games/faces.js";
import { capital, el } from "../lib/dom.js";
import { cup, movePicture, piece, readBid, SHARED_CUP, SUM, scoreText } from "../lib/pieces.js";
import { sounds } from "../lib/sound.js";
import { layOut } from "./shown.js";

const LIFT_MS = 800;
const COUNT_MS = 1600;
const DIE_MS = 250;
/** A longer count is hurried to fit. The server makes bots wait by the same figures. */
const MOST_DICE = 16;
const READING_MS = 6000;

/** @type {(play: Play) => Scene} */
export function revealScene(play) {
  const { rules, players, you } = play;
  const reveal = /** @type {RevealState} */ (play.game.reveal);
  const { claim, call, hands, changes } = reveal;
  const bid = readBid(claim.move);
  const { list, places } = layOut(play, hands, claim.seat);
  const found = el("b", {}, "0");
  const element = el(
    "section",
    { class: "reveal" },
    el(
      "div",
      { class: "accusation" },
      el(
        "h2",
        { class: "stamp" },
        call.move === "concede" ? "Conceded" : callName(rules, call.move).replace(/!?$/, "!"),
      ),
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
  const counting = DIE_MS * Math.min(counted.length, MOST_DICE);
  let total = 0;
  /** @type {Scene["steps"]} */
  const count = counted.map(({ mark, face, shown }, index) => [
    COUNT_MS + (counting * index) / counted.length,
    (quietly) => {
      list.classList.add("counting");
      shown.classList.add(mark === 2 ? "wild" : "hit");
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
        rules.rounds === null
          ? `${change < 0 ? "−" : "+"}${scoreText(rules, Math.abs(change))}`
          : scoreText(rules, change);
    }
    const mine = you ? changes[you.seat] : 0;
    if (mine < 0) sounds.lose();
    else if (mine > 0 || you?.seat === (reveal.callerWon ? call : claim).seat) sounds.win();
    else sounds.knock();
  };

  const shown = hands.map(({ seat, faces }) => `${players[seat].name}: ${faces.join(", ")}.`);
  return {
    element,
    round: reveal.round,
    reveal,
    told: [`${accusation(play, reveal)}.`, reveal.finding, reveal.outcome, reveal.stakes, ...shown]
      .filter(Boolean)
      .join(" "),
    millis: READING_MS + counting,
    steps: [
      [0, (quietly) => quietly || sounds.call()],
      [LIFT_MS, () => list.classList.add("lifted")],
      ...count,
      [COUNT_MS + counting + 200, decide],
    ],
  };
}

/** The bid and its ruling, beside the running count. @type {(rules: RulesInfo, reveal: RevealState, found: Node) => HTMLElement} */
function tally(rules, { claim, call, callerWon, wild }, found) {
  const bid = readBid(claim.move);
  const holds = call.move === "exact" ? callerWon : !callerWon;
  const words = call.move === "exact" ? ["Not exact", "Exact"] : ["A lie", "True"];
  const ruling = call.move !== "concede" && el("span", { class: `ruling ${holds}` }, words[Number(holds)]);
  const face = bid && bid.face !== SUM ? [el("small", {}, "×"), piece(rules, bid.face)] : [];
  const counting = wild === null || wild === bid?.face ? "Found" : `Found, ${wild}s\u00a0wild`;
  return el(
    "div",
    { class: "tally" },
    el(
      "p",
      {},
      el("small", {}, bid ? "Bid " : "Claim "),
      movePicture(rules, { ...claim, words: capital(claim.words) }),
      ruling,
    ),
    bid && el("p", { class: "found" }, el("small", {}, `${counting} `), el("span", { class: "move" }, found, ...face)),
  );
}

/** "Bob doubts Ann". @type {(play: Play, reveal: RevealState) => string} */
function accusation({ players, you }, { claim, call, changes }) {
  const caller = players[call.seat].name;
  const claimant = players[claim.seat].name;
  const byYou = call.seat === you?.seat;
  const onYou = claim.seat === you?.seat;
  if (call.move === "concede") {
    if (byYou) return `You give in to ${claimant}`;
    return onYou ? `${caller} gives in to you` : `${caller} gives in to ${claimant}`;
  }
  if (call.move === "exact") {
    if (byYou) return `You call it on ${claimant}`;
    return onYou ? `${caller} calls it on you` : `${caller} calls it on ${claimant}`;
  }
  if (changes.length > 2 && changes.every(Boolean))
    return onYou ? "Everyone doubts you" : `Everyone doubts ${claimant}`;
  if (byYou) return `You doubt ${claimant}`;
  return onYou ? `${caller} doubts you` : `${caller} doubts ${claimant}`;
}
