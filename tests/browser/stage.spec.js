// A reveal is read at the reader's pace, and nothing is missed meanwhile.

import { expect, expectAccessible, test, wire } from "./harness.js";
import { button, duel, join, move, nextTurn, playToTheEnd, playUntil, press, sitDown } from "./players.js";

/** Plays a round in which the opener is doubted. */
async function doubt([opener, other]) {
  await move(opener);
  await move(await nextTurn([other]), ["liar"]);
  for (const page of [opener, other]) await expect(page.locator(".reveal")).toBeVisible();
}

test("alone with bots a reveal waits, and the bots go on after a reload", async ({ page }) => {
  await page.clock.install();
  const { sent } = await wire(page);
  await sitDown(page, "dice", "", 1);
  await press(page, "Start the game");
  await playUntil([page], () => page.locator(".reveal").isVisible());
  await page.clock.fastForward(60_000);
  await expect(page.locator(".reveal")).toBeVisible();

  await page.reload();
  await expect(page.locator(".reveal")).toBeVisible();
  sent.length = 0;
  await button(page, "Continue").tap();
  await expect(page.getByRole("heading", { name: /^Your turn/ })).toBeVisible();
  expect(sent).toContainEqual({ type: "ready" });
});

/** Plays a one-round game, and gives the guest, who is still reading its reveal. */
async function guestOnLastReveal(ann, phone) {
  const bob = await phone();
  await bob.clock.install();
  await join(bob, await sitDown(ann, "poker", "rounds=1"), "Bob");
  await press(ann, "Start the game");
  const opener = await nextTurn([ann, bob]);
  await doubt([opener, opener === ann ? bob : ann]);
  await playToTheEnd([ann]);
  return bob;
}

test("a guest who is reading the last reveal gets the result before the rematch", async ({ page: ann, phone }) => {
  const bob = await guestOnLastReveal(ann, phone);
  await press(ann, "Rematch");
  await expect(bob.locator(".playing-on")).toContainText("turn");
  await expect(bob.locator(".reveal")).toBeVisible();
  await expect(bob.locator("liars-stage .audit")).toHaveText("Roll checked, with your randomness in it");

  await button(bob, "Continue").tap();
  await expect(bob.locator(".ending")).toContainText("Settling up");
  await expectAccessible(bob);
  await button(bob, "Continue").tap();
  await playUntil([bob], () => bob.locator("liars-board").isVisible());
});

test("the header follows the game on the stage when the next game is another", async ({ page: ann, phone }) => {
  const bob = await guestOnLastReveal(ann, phone);
  await ann.getByRole("radio", { name: /^Mia/ }).check();
  await press(ann, "Start the game");
  await expect(bob.locator(".playing-on")).toContainText("turn");

  for (const scene of [".reveal", ".ending"]) {
    await expect(bob.locator(scene)).toBeVisible();
    await expect(bob.getByRole("heading", { level: 1 })).toHaveText("Round 1/1Liar's Poker");
    await expect(bob.locator(".in-force")).toContainText("one challenge");
    await button(bob, "How to play").tap();
    await expect(bob.getByRole("dialog", { name: "How to play Liar's Poker" })).toBeVisible();
    await button(bob, "Close").tap();
    await button(bob, "Continue").tap();
  }
  await expect(bob.getByRole("heading", { level: 1 })).toContainText("Mia");
});

test("a reveal is shown by the timeline that comes with it", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await wire(page, ({ game }) => {
    if (game?.reveal) game.reveal.timeline = { lift: 0, count: 0, beat: 0, verdict: 600_000, end: 700_000 };
  });
  await sitDown(page, "dice", "", 1);
  await press(page, "Start the game");
  await playUntil([page], () => page.locator(".reveal").isVisible());
  await page.clock.fastForward(300_000);
  await expect(page.locator(".hands")).toContainClass("lifted");
  await expect(page.locator(".verdict")).toBeHidden();
  await page.clock.fastForward(300_000);
  await expect(page.locator(".verdict")).toBeVisible();
});

test("a bid made during a reveal is announced, and a second look keeps the clock in sight", async ({ page, phone }) => {
  const players = await duel(page, phone, "dice", "");
  await button(page, "Table menu").tap();
  await page.getByRole("dialog").getByLabel("Turn clock").selectOption("60");
  await page.keyboard.press("Escape");
  await doubt(players);
  const [opener, reader] = /Your turn/.test(await players[0].title()) ? players : players.toReversed();
  await nextTurn([opener]);
  for (const key of ["5", "Enter"]) await opener.keyboard.press(key);
  await expect(reader.getByRole("log")).toContainText("bids one 5.");
  await expect(reader.locator(".reveal")).toBeVisible();

  await nextTurn([reader]);
  await button(reader, "Table menu").tap();
  await button(reader, "See the last round again").tap();
  await expect(reader.locator(".reveal")).toBeVisible();
  await expect(reader.locator(".playing-on")).toContainText("Your turn");
  await expect(reader.getByRole("timer")).toBeVisible();
});

test("a bot taking a seat is announced", async ({ page, phone }) => {
  const [bob] = (await duel(page, phone, "dice", "")).filter((player) => player !== page);
  await button(bob, "Table menu").tap();
  await bob.getByRole("button", { name: /^Leave/ }).tap();
  await expect(page.getByRole("log")).toContainText("A bot is minding Bob's seat.");
});
