// Nobody loses a seat, and nobody is fooled by a roll.

import { expect, test } from "./harness.js";
import { button, host, join, move, nextTurn, playUntil, press, sitDown } from "./players.js";

/** Stands between a page and its server. `cut` silences the open sockets, as a sleeping phone's are. */
async function wire(page, edit = (update) => update) {
  const line = { dead: new Set(), live: new Set() };
  await page.routeWebSocket(/\/ws$/, (socket) => {
    const server = socket.connectToServer();
    line.live.add(socket);
    socket.onMessage((text) => line.dead.has(socket) || server.send(text));
    server.onMessage((text) => line.dead.has(socket) || socket.send(JSON.stringify(edit(JSON.parse(text)))));
  });
  return {
    cut() {
      line.dead = new Set(line.live);
    },
  };
}

/** Starts a game of dice in which Bob is on turn. */
async function bobsTurn(ann, bob) {
  await join(bob, await sitDown(ann, "dice", ""), "Bob");
  await press(ann, "Start the game");
  await playUntil([ann, bob], (page, screen) => page === bob && screen === "turn");
  await playUntil([ann], (page) => page.locator("liars-board").isVisible());
  return bob.locator(".trail li").count();
}

test("a move made on a dead socket arrives once, and a second tab has the same seat", async ({ page: ann, phone }) => {
  const bob = await phone();
  const line = await wire(bob);
  const moves = await bobsTurn(ann, bob);
  const tab = await bob.context().newPage();
  await tab.goto(bob.url());
  await nextTurn([tab]);
  await bob.bringToFront();

  line.cut();
  await move(bob);
  for (const page of [ann, bob, tab]) await expect(page.locator(".trail li")).toHaveCount(moves + 1);
  await expect(bob.getByRole("alert")).toBeHidden();

  // Both tabs answer each commitment, and must not take each other's randomness for the server's.
  const checked = tab.locator("liars-stage .audit");
  await playUntil([ann, bob], () => ann.getByRole("heading", { name: /^Round 4/ }).isVisible());
  await expect(checked).toHaveText("Roll checked, with your randomness in it");
  await button(bob, "Table menu").click();
  await expect(bob.getByRole("dialog").locator(".audit")).toContainText("This browser checked the rolls");
});

test("a bot minds an absent player's seat until they return", async ({ page: ann, phone }) => {
  const bob = await phone();
  await bobsTurn(ann, bob);
  const link = bob.url();
  await bob.goto("about:blank");
  await button(ann, "Have a bot mind it").click();
  await nextTurn([ann]);
  await expect(ann.locator(".seat")).toContainText("a bot is minding the seat");

  await bob.goto(link);
  await expect(ann.locator(".seat")).not.toContainText("a bot is minding the seat");
  await playUntil([ann, bob], (page, screen) => page === bob && screen === "turn");
});

test("everyone sees the clock, and that hints are allowed", async ({ page: ann, phone }) => {
  const bob = await phone();
  await bobsTurn(ann, bob);
  await button(ann, "Table menu").click();
  await ann.getByRole("dialog").getByLabel("Turn clock").selectOption("30");
  await ann.getByRole("dialog").getByLabel("Hints").check();
  await expect(bob.getByRole("timer")).toHaveText(/^(30|2\d)$/);
  await expect(bob.locator(".in-force")).toContainText("hints allowed");
  await expect(button(bob, "Hint")).toBeVisible();
});

test("a phone on plain HTTP, with no hashing, clipboard or storage, still plays", async ({ page }) => {
  await page.addInitScript(() => {
    delete Crypto.prototype.subtle;
    delete Navigator.prototype.clipboard;
    delete Navigator.prototype.wakeLock;
    Object.defineProperty(window, "localStorage", { get: () => null });
  });
  await host(page, "Ann", "Liar's Dice");
  await button(page, "Copy").click();
  await expect(page.getByRole("alert")).toHaveText("Link copied.");
  await button(page, "Add a bot").click();
  await press(page, "Start the game");
  await playUntil([page], () => page.locator(".reveal").isVisible());
  await button(page, "Table menu").click();
  await expect(page.getByText("only over HTTPS")).toBeVisible();
});

const otherFace = (face) => (face % 6) + 1;
const CHEATS = {
  "a changed die": ({ game }) => game?.reveal?.hands[0].faces.splice(0, 1, otherFace(game.reveal.hands[0].faces[0])),
  "another hand dealt": ({ you }) => you?.hand?.splice(0, 1, otherFace(you.hand[0])),
  "another commitment": ({ table }) => table?.commitment && Object.assign(table, { commitment: "0".repeat(64) }),
};

for (const [name, cheat] of Object.entries(CHEATS)) {
  test(`the dice check catches ${name}`, async ({ page }) => {
    await wire(page, (update) => {
      cheat(update);
      return update;
    });
    await sitDown(page, "dice", "", 1);
    await press(page, "Start the game");
    await playUntil([page], () => page.locator(".reveal").isVisible());
    await expect(page.getByRole("alert")).toContainText("does not match");
  });
}
