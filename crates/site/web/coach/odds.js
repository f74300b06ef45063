// The odds page: a hand and a table size in, every bid's chance out. The address holds the set-up.

/** @import { OddsTable } from "coach" */
/** @import { RulesInfo } from "protocol" */
import { api, getCatalogue, getRules, reason } from "../lib/api.js";
import { check, el, fill, radios } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { HandPad } from "./hand-pad.js";
import { blank, heatMap } from "./heat-map.js";
import { rulesPicker } from "./rules-picker.js";
import { pageBar } from "./shared.js";

const problem = el("p", { class: "problem", role: "alert" });
const main = el("main", {}, problem);
document.body.prepend(pageBar(say("site-odds")), main);

/** @param {unknown} error */
function complain(error) {
  problem.textContent = reason(error);
}

async function start() {
  const { games } = await getCatalogue();
  const query = new URLSearchParams(location.search);
  /** The rules that the server last accepted. @type {RulesInfo | undefined} */
  let rules;
  /** The odds for what the controls show, once they have come. @type {OddsTable | undefined} */
  let table;
  let exactly = false;
  // Answers can overtake each other, so only the latest request's is shown.
  let latest = 0;
  // While other rules are awaited, there is nothing to calculate with.
  let choosing = false;

  const map = el("div", { class: "map", tabindex: 0, role: "group", "aria-label": say("odds-page-chances") });
  const measure = radios(
    say("odds-page-measure"),
    [
      ["least", say("odds-page-at-least")],
      ["exactly", say("odds-page-exactly")],
    ],
    (value) => {
      exactly = value === "exactly";
      if (table) fill(map, heatMap(table, exactly));
    },
  );
  check(measure, "least");
  const summary = el("h2", { class: "grow", "aria-live": "polite" });
  const pad = new HandPad(update);
  const picker = rulesPicker(games, (game, text) => choose(game, text, new URLSearchParams()));

  /** Takes down the figures, which are for another hand or other rules, and numbers the next request. */
  function begin() {
    table = undefined;
    blank(map);
    summary.textContent = say("odds-page-working");
    return ++latest;
  }

  /**
   * @param {string} game
   * @param {string} text
   * @param {URLSearchParams} given a hand and a table size to start from
   */
  async function choose(game, text, given) {
    const ticket = begin();
    choosing = true;
    const about = games.find(({ name }) => name === game) ?? games[0];
    const query = new URLSearchParams({ game: about.name, rules: text, players: String(about.usualPlayers) });
    let refusal = "";
    try {
      /** @type {[RulesInfo, OddsTable]} */
      const [found, usual] = await Promise.all([getRules(about.name, text), api(`odds?${query}`)]);
      if (ticket !== latest) return;
      rules = found;
      pad.setUp(about, rules, usual, given);
    } catch (error) {
      if (ticket !== latest) return;
      summary.textContent = say("odds-page-none");
      if (!rules) throw error;
      refusal = reason(error);
    }
    choosing = false;
    // After a refusal, this puts the controls back to the rules that still hold.
    picker.show(rules);
    await update(refusal);
  }

  /** @param {string} [refusal] why the rules were not changed */
  async function update(refusal = "") {
    if (choosing || !rules) return;
    const ticket = begin();
    problem.textContent = refusal;
    const query = new URLSearchParams({ game: rules.game, rules: rules.text, ...pad.query });
    try {
      /** @type {OddsTable} */
      const answer = await api(`odds?${query}`);
      if (ticket !== latest) return;
      table = answer;
      history.replaceState(null, "", `?${query}`);
      summary.textContent = heading(table);
      measure.hidden = table.total === null;
      fill(map, heatMap(table, exactly));
    } catch (error) {
      if (ticket !== latest) return;
      summary.textContent = say("odds-page-none");
      fill(map);
      complain(error);
    }
  }

  fill(
    main,
    el("div", { class: "stack" }, picker.element, pad, problem),
    el("section", { class: "card stack chances" }, el("div", { class: "row" }, summary, measure), map),
  );
  const game = query.get("game") ?? "";
  await choose(game, query.get("rules") ?? "", query).catch(async (error) => {
    await choose(game, "", new URLSearchParams());
    complain(error);
  });
}

/** @param {OddsTable} table */
function heading({ total, bills, hand, chances }) {
  if (total !== null) return say("odds-page-among", { count: total, noun: bills ? "digit" : "die" });
  if (chances[0].reroll) return say("odds-page-best-reroll");
  return hand ? say("odds-page-throwing-rest") : say("odds-page-one-throw");
}

start().catch(complain);
