// How a game ended: the standings, who pays whom, and the record.

/** @import { GameResult } from "protocol" */
/** @import { Play, Session } from "../net/session.js" */
import { el, icon } from "../lib/dom.js";
import { medal, piece } from "../lib/pieces.js";
import { reactionBar } from "../table/reactions.js";
import { scorePicture } from "../table/seats.js";

/** @type {(session: Session, play: Play, result: GameResult, audit: Node) => HTMLElement} */
export function results(session, { table, number, players, rules, game, you }, { sentence, places, ledger }, audit) {
  const order = players.map((_, seat) => seat).sort((a, b) => places[a] - places[b]);
  const won = you && places[you.seat] === 1 && places.filter((place) => place === 1).length === 1;
  const standings = order.map((seat) =>
    el(
      "li",
      { class: places[seat] === 1 ? "row first" : "row", "data-seat": seat, "data-member": players[seat].member },
      el("span", { class: "place" }, String(places[seat])),
      medal(players[seat].name),
      el("span", { class: "name grow" }, players[seat].name, seat === you?.seat && " (you)"),
      el("span", { class: "score" }, ...scorePicture(rules, game.scores[seat], game.drinks?.[seat])),
    ),
  );
  const record = `/api/tables/${table.code}/record?game=${number}`;
  return el(
    "section",
    { class: "card felt stack results", "aria-label": "Result" },
    won && shower(rules),
    icon("crown", "icon crown"),
    el("h2", { tabindex: -1 }, won ? "You win!" : sentence),
    el("ol", { class: "standings" }, ...standings),
    ledger.length > 0 &&
      el(
        "div",
        { class: "ledger" },
        el("h3", {}, "Settling up"),
        el("ul", {}, ...ledger.map((line) => el("li", {}, line))),
      ),
    session.me && reactionBar(session),
    el(
      "div",
      { class: "row" },
      el("a", { class: "button grow", href: `/review?table=${table.code}&game=${number}` }, "Review"),
      el("a", { class: "button grow", href: record, download: `liars-${table.code}-${number}.txt` }, "Save record"),
    ),
    audit,
  );
}

/** Dice or digits raining on a winner. @param {import("protocol").RulesInfo} rules */
function shower(rules) {
  const drops = Array.from({ length: 18 }, (_, index) => {
    const drop = piece(rules, rules.faces[index % rules.faces.length]);
    drop.style.left = `${(index * 37) % 95}%`;
    drop.style.animationDelay = `${(index * 271) % 1100}ms`;
    return drop;
  });
  return el("div", { class: "shower" }, ...drops);
}
