// Every word on the site comes from the catalogue, or from the server.

import { expect, test } from "./harness.js";
import { button, host, join, move, nextTurn, playToTheEnd, playUntil, sitDown } from "./players.js";

/** It follows each of the catalogue's letters. It has no width, and locators ignore it. */
const MARK = "\u200b";

const marked = (parts) =>
  parts.map((part) => {
    if (typeof part === "string") return part.replace(/\p{L}/gu, `$&${MARK}`);
    return part.cases ? { ...part, cases: markedAll(part.cases) } : part;
  });

const markedAll = (patterns) =>
  Object.fromEntries(Object.entries(patterns).map(([key, parts]) => [key, marked(parts)]));

/** Runs in the page, and lists all that can be seen or heard on it, or could be without a redraw. */
function texts() {
  // A command's flag and a record are written the same way in any language.
  const elements = [...document.body.querySelectorAll("*:not(noscript, code, textarea)")];
  const attributes = ["aria-label", "aria-valuetext", "aria-description", "title", "placeholder", "alt"];
  const styled = (element) =>
    ["::before", "::after"].flatMap(
      (pseudo) => getComputedStyle(element, pseudo).content.match(/".*\p{L}{2}.*"/u) ?? [],
    );
  return elements.flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
    ...attributes.flatMap((name) => element.getAttribute(name) ?? []),
    ...styled(element),
  ]);
}

/** Serves a page the marked catalogue. Gives a function that lists the page's texts that come from elsewhere. */
async function auditWords(page) {
  const sent = new Set();
  const note = (json) =>
    JSON.parse(json, (_, value) => {
      if (typeof value === "string") sent.add(value.toLowerCase());
      return value;
    });
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => note(payload)));
  await page.route("**/api/**", async (route) => {
    const response = await route.fetch();
    if (response.headers()["content-type"].includes("json")) note(await response.text());
    await route.fulfill({ response });
  });
  await page.route("**/words/en.js", async (route) => {
    const source = await (await route.fetch()).text();
    const catalogue = JSON.parse(source.slice(source.indexOf("{"), source.lastIndexOf("}") + 1));
    const body = `export default ${JSON.stringify(markedAll(catalogue))};`;
    await route.fulfill({ body, contentType: "text/javascript; charset=utf-8" });
  });

  return async () => {
    const shown = await page.evaluate(texts);
    // The coach's pages keep the title in their head.
    if (!/^\/(odds|review)/.test(new URL(page.url()).pathname)) shown.push(await page.title());
    const longestFirst = [...sent].sort((a, b) => b.length - a.length);
    const isStray = (text) => {
      const unmarked = text.replace(new RegExp(`\\p{L}${MARK}`, "gu"), " ").toLowerCase();
      return /\p{L}/u.test(longestFirst.reduce((rest, each) => rest.replaceAll(each, ""), unmarked));
    };
    return [...new Set(shown)].filter(isStray).map((text) => text.replaceAll(MARK, ""));
  };
}

/** Gives a function that checks the page once something is on it. */
async function checker(page) {
  const strays = await auditWords(page);
  return async (landmark) => {
    await expect(landmark).toBeVisible();
    expect.soft(await strays()).toEqual([]);
  };
}

test.afterEach(({ page }) => page.unrouteAll({ behavior: "ignoreErrors" }));

test("a word from elsewhere is noticed", async ({ page }) => {
  const strays = await auditWords(page);
  await page.goto("/");
  await page.getByText("Trust nobody.").evaluate((tagline) => {
    tagline.textContent += " Ever.";
    tagline.title = "Play bots";
  });
  expect(await strays()).toEqual(["Pull up a chair. Trust nobody. Ever.", "Play bots"]);
});

test("the front page and the lobby", async ({ page, phone }) => {
  const check = await checker(page);
  await page.goto("/");
  await button(page, "How to play Mia").click();
  await check(page.getByRole("dialog"));
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: /Perudo/ }).click();
  await check(page.getByRole("dialog"));
  await page.goto("/t/BBBBBB");
  await check(page.getByRole("heading", { name: "No such table" }));

  const path = await host(page, "Ann", "Liar's Dice");
  await page.getByRole("radio", { name: "Dudo" }).check();
  await page.getByLabel("Raising").selectOption("climb");
  await check(page.getByText("Also changed"));
  const bob = await phone();
  const checkGuest = await checker(bob);
  await bob.goto(path);
  await checkGuest(bob.getByRole("dialog"));
  await join(bob, path, "Bob");
  await button(page, "Add a bot").click();
  await checkGuest(bob.getByText("medium bot"));
  await button(page, "Remove Bob").click();
  await check(page.getByRole("dialog"));
});

for (const [game, rules] of [
  ["dice", "dudo, dice=2"],
  ["dice", "bluff, dice=2"],
  ["dice", "cantonese, lives=1"],
  ["poker", "salomon, rounds=1"],
  ["common-hand", "chips=1"],
  ["mia", "lives=1"],
]) {
  test(`a game of ${game} (${rules}), its review and its odds`, async ({ page }) => {
    const check = await checker(page);
    await sitDown(page, game, rules, 1);
    await button(page, "Start the game").click();
    await nextTurn([page]);
    await check(page.locator("liars-turn"));
    for (const name of ["Table menu", "How to play"]) {
      await page.getByRole("button", { name }).click();
      await check(page.getByRole("dialog"));
      await page.keyboard.press("Escape");
    }
    await move(page, ["liar"]);
    await playUntil([page], (_, screen) => screen === "stage");
    await check(page.locator("liars-stage"));
    await playToTheEnd([page]);
    await check(page.locator(".results"));

    await page.getByRole("link", { name: "Review" }).click();
    await check(page.getByRole("region", { name: "The coach" }));
    await button(page, "Review another").click();
    await check(page.getByRole("textbox"));
    await page.goto(`/odds?${new URLSearchParams({ game, rules, hand: "44425" })}`);
    await check(page.locator("[data-move]").first());
  });
}
