// Nobody loses a seat.

import { expect, test, wire } from "./harness.js";
import { button, host, join, move, nextTurn, playUntil, press, sitDown } from "./players.js";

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
  await button(ann, "Have a bot mind the seat").click();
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
  await expect(page.locator("liars-stage .audit")).toHaveText("Roll not checked: that needs HTTPS");
  await button(page, "Table menu").click();
  await expect(page.getByText("only over HTTPS")).toBeVisible();
});

test("someone whose connection is replaced is told the server's cause, and no other", async ({ page }) => {
  const message = "Too many are watching, so you have made way for a newcomer. Reload to come back.";
  await wire(page, (update) => {
    if (update.type === "table") Object.assign(update, { type: "error", code: "replaced", message });
  });
  await sitDown(page, "dice", "");
  await expect(page.getByRole("alert")).toHaveText(message);
  await expect(page.getByRole("heading")).toHaveText("You have been disconnected");
  await expect(page).toHaveTitle("You have been disconnected · Liars");
});
