// The result and the players' reports: the reader's own at the top of the page, and the others' further down.

/** @import { Review } from "coach" */
import { getCatalogue, getRules } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { gameTitled, houseRules, rulesName } from "../lib/rules.js";
import { say } from "../lib/words.js";

/**
 * @param {Review} review
 * @param {HTMLElement[]} cards one for each seat
 * @param {(reader: number | null) => void} onpick
 */
export function reports(review, cards, onpick) {
  /** @type {HTMLSelectElement} */
  const picker = el(
    "select",
    { class: "grow", onchange: () => onpick(picker.value ? Number(picker.value) : null) },
    new Option(say("review-everyone"), ""),
    ...review.players.map(({ name }, seat) => new Option(name, String(seat))),
  );
  const summary = el(
    "div",
    { class: "summary stack" },
    el("h2", {}, review.result || say("review-unfinished")),
    rulesLine(review),
    review.notice && el("p", { class: "problem" }, review.notice),
    el("label", { class: "row" }, say("review-reader"), picker),
  );
  const own = el("div", { class: "own-report" }, summary);
  const others = el("div", { class: "reports" });
  const key = el("p", { class: "muted key" }, say("review-key"), review.margin && ` ${say("review-key-margin")}`);
  return {
    own,
    others,
    /** @param {number | null} reader */
    show(reader) {
      picker.value = String(reader ?? "");
      fill(others, ...cards, key);
      if (reader !== null) own.append(cards[reader]);
    },
  };
}

/** The game's title, and then its preset and house rules once the server has spelled them out. @param {Review} review */
function rulesLine({ title, rules }) {
  const line = el("p", { class: "muted" }, title);
  const spellOut = async () => {
    const game = gameTitled((await getCatalogue()).games, title);
    const changes = houseRules(game, await getRules(game.name, rules));
    fill(line, rulesName(game, rules), changes && ` · ${changes}`);
  };
  spellOut().catch(() => {});
  return line;
}
