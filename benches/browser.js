// Times the site in Chromium at phone size, on loopback: `LIARS_BIN=target/release/liars node benches/browser.js`.

import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { lookBeforeTapping, Server } from "../tests/browser/harness.js";
import { button, join, move, playUntil, sitDown } from "../tests/browser/players.js";

const RUNS = 7;
const { launchOptions, ...phone } = config.use;
const [browser, server] = [await chromium.launch(launchOptions), new Server()];
await server.start(0);

async function newPage() {
  const context = await browser.newContext({ ...phone, baseURL: server.url });
  await context.addInitScript(lookBeforeTapping);
  return context.newPage();
}

/** Notes the time of the page's next navigation, key or click, whichever is last. */
const NOTE_INPUT = `self.since = performance.timeOrigin;
  for (const type of ["keydown", "click"]) addEventListener(type, () => { self.since = Date.now(); }, true);`;

/** The time of the first frame that shows `selector`. */
async function shown(page, selector) {
  const seen = (selector) => document.querySelector(selector)?.checkVisibility() && Date.now();
  return (await page.waitForFunction(seen, selector)).jsonValue();
}

/** Prints the median time from `actor`'s last input, which `act` makes, until `viewer` shows `selector`. */
async function time(label, selector, prepare) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const [actor, other] = [await newPage(), await newPage()];
    await actor.addInitScript(NOTE_INPUT);
    const { act, viewer = actor } = await prepare(actor, other);
    await act();
    times.push((await shown(viewer, selector)) - (await actor.evaluate("since")));
    await Promise.all([actor, other].map((page) => page.context().close()));
  }
  console.log(`| ${label} | ${Math.round(times.sort((a, b) => a - b)[RUNS >> 1])} ms |`);
}

console.log("| in the browser | time |\n| --- | --- |");
await time("The front page, with an empty cache", "[role=group] button", (page) => ({
  act: () => page.goto("/", { waitUntil: "commit" }),
}));

for (const seats of [2, 12]) {
  const turn = "liars-dock[aria-busy=false] liars-turn";
  await time(`A bid, from its key to the next player's picker, ${seats} seats`, turn, async (last, first) => {
    await join(last, await sitDown(first, "poker", "rounds=1000", seats - 2), "Bob");
    await button(first, "Start the game").click();
    await playUntil([first, last], (page, screen) => page === last && screen === "turn");
    return { act: () => move(last), viewer: first };
  });
}

for (const rounds of [20, 200]) {
  const bill = (seed) => String((seed * 2654435761) % 1e8).padStart(8, "0");
  const round = (n) => `${[..."ABCD"].map((name, seat) => `${name} has ${bill(4 * n + seat)}`).join("\n")}
    A: 2x${n % 10}\nB: 3x1\nC: 4x2\nD: 5x7\nA: 20x7\nB: liar`;
  const header = `Game: poker\nPlayers: A, B, C, D\nRules: rounds=${rounds}`;
  await time(`The review of a pasted game of ${rounds} rounds`, "input[type=range]", async (page) => {
    const record = [header, ...Array.from({ length: rounds }, (_, n) => round(n + 1))].join("\n");
    await page.goto("/review");
    await page.getByRole("textbox").evaluate((box, value) => Object.assign(box, { value }), record);
    return { act: () => button(page, "Review the game").click() };
  });
}

await Promise.all([browser.close(), server.remove()]);
