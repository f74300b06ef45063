// The front page: the games, and the ways into one.

/** @import { Catalogue, GameInfo } from "protocol" */
import { stillLife } from "../games/traits.js";
import { toast } from "../lib/announce.js";
import { getInvite, getRules, reason } from "../lib/api.js";
import { button, check, el, icon, iconButton, radios, sheet } from "../lib/dom.js";
import { askNickname, nickname } from "../lib/nickname.js";
import { botLevel, lastRules, remember, rememberLevel } from "../lib/storage.js";
import { say } from "../lib/words.js";
import { navigate, openTable } from "../net/navigate.js";
import { visit, visited } from "../net/visits.js";
import { howToPlay } from "../table/help.js";

const RECENT_MS = 24 * 3600 * 1000;

export class HomePage extends HTMLElement {
  #level;

  /** @param {Catalogue} catalogue */
  constructor({ games, levels }) {
    super();
    document.title = say("home-title");
    this.#level = botLevel(levels);
    const levelPicker = radios(
      say("home-level"),
      levels.map(({ name, label }) => [name, label]),
      (level) => {
        this.#level = level;
        rememberLevel(level);
      },
    );
    check(levelPicker, this.#level);
    this.append(
      el(
        "header",
        { class: "hero" },
        el("h1", { "aria-label": say("site-name") }, icon("logo", "logo")),
        el("p", {}, say("home-tagline")),
      ),
      el(
        "main",
        {},
        recentTables(),
        el(
          "div",
          { class: "ways" },
          joinForm(),
          el("div", { class: "row level" }, el("span", { class: "muted" }, say("home-bots")), levelPicker),
        ),
        el("ul", { class: "games" }, ...games.map((game) => this.#card(game))),
      ),
      el(
        "footer",
        {},
        el("a", { href: "/odds" }, el("strong", {}, say("site-odds")), say("home-odds")),
        el("a", { href: "/review" }, el("strong", {}, say("site-review")), say("home-review")),
      ),
    );
  }

  /** @param {GameInfo} game */
  #card(game) {
    const rules = el("p", { class: "muted" }, say("home-players", { min: game.minPlayers, max: game.maxPlayers }));
    if (![game.presets[0].name, ""].includes(lastRules(game.name))) rules.append(` · ${lastRules(game.name)}`);
    return el(
      "li",
      { class: "card game", "data-game": game.name },
      el("div", { class: "felt" }, stillLife(game.name)),
      el("div", { class: "about" }, el("h2", {}, game.title), el("p", {}, game.tagline), rules),
      iconButton("help", say("board-help-title", { game: game.title }), () =>
        sheet(game.title, el("div", {}, howToPlay(game))),
      ),
      el(
        "div",
        { class: "row", role: "group", "aria-label": game.title },
        button("button primary grow", () => this.#playBots(game), say("home-play-bots")),
        button("button grow", () => this.#host(game), say("home-with-friends")),
      ),
    );
  }

  /** @param {GameInfo} game */
  #playBots(game) {
    const bots = Array(game.usualPlayers - 1).fill(this.#level);
    this.#open(game, nickname() || say("home-stranger"), bots).catch((error) => toast(reason(error)));
  }

  /** @param {GameInfo} game */
  #host(game) {
    if (nickname()) return this.#open(game, nickname(), []).catch((error) => toast(reason(error)));
    askNickname({ title: say("home-host", { game: game.title }), action: say("home-make-table") }, async (name) => {
      await this.#open(game, name, []);
      remember("name", name);
    });
  }

  /** @type {(game: GameInfo, name: string, bots: string[]) => Promise<void>} */
  async #open(game, name, bots) {
    // Rules remembered from another version of the server may no longer be understood.
    const last = lastRules(game.name);
    const rules = last && (await getRules(game.name, last).catch(() => null))?.text;
    await openTable({ name, game: game.name, rules: rules ?? "", bots });
  }
}

customElements.define("liars-home", HomePage);

function joinForm() {
  const input = el("input", {
    class: "grow",
    "aria-label": say("home-code"),
    placeholder: say("home-code-prompt"),
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    // People type codes with spaces and dashes, and paste whole links.
    const code = input.value
      .normalize("NFKC")
      .replace(/^.*\/t\/|[?#].*$/g, "")
      .replace(/[^\p{L}\p{N}]/gu, "")
      .toUpperCase();
    if (!code) return toast(say("home-code-empty"));
    getInvite(code).then(
      () => navigate(`/t/${code}`),
      (error) => toast(reason(error)),
    );
  };
  return el("form", { class: "row join", onsubmit }, input, el("button", { class: "button" }, say("site-join")));
}

function recentTables() {
  const tables = visited().map((code) => ({ code, ...visit(code) }));
  const recent = tables.filter(({ title, time = 0 }) => title && Date.now() - time < RECENT_MS).slice(0, 2);
  const links = recent.map(({ code, title = "" }) =>
    el("a", { class: "button small", href: `/t/${code}` }, say("home-back-to", { game: title, code })),
  );
  return links.length > 0 && el("nav", { class: "recent", "aria-label": say("home-recent") }, ...links);
}
