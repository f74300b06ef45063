// No move that nobody chose: late taps, double taps, and keys.

import { expect, hurry, test } from "./harness.js";
import { button, doubleTap, duel, host, lookThenHurry, move, nextTurn, press, sitDown } from "./players.js";

test("a tap or key meant for a reveal makes no move", async ({ page, phone }) => {
  const [opener, other] = await duel(page, phone, "dice", "");
  await move(opener);
  await move(await nextTurn([other]), ["liar"]);
  await expect(button(opener, "Continue")).toBeVisible();
  const loser = /Your turn/.test(await opener.title()) ? opener : other;
  await lookThenHurry(loser);
  await button(loser, "Continue").tap();
  await loser.keyboard.press("Enter");
  await loser.locator(".play").tap();
  await hurry(loser, false);

  await loser.keyboard.press("6");
  await loser.keyboard.press("Enter");
  await expect(loser.locator(".trail li")).toHaveCount(1);
  await expect(loser.locator(".trail .die")).toHaveAttribute("data-face", "6");
});

test("a double tap removes one bot, and does not close the sheet that it opens", async ({ page }) => {
  await sitDown(page, "dice", "", 3);
  const removers = page.getByRole("button", { name: /^Remove / });
  await doubleTap(removers.first(), () => expect(removers).toHaveCount(2));
  await button(page, "Add a bot").tap();
  await expect(removers).toHaveCount(3);

  await doubleTap(button(page, "How to play"));
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("a double tap on With friends leaves the host seated", async ({ page }) => {
  await host(page, "Ann", "Mia");
  await page.goto("/");
  const lobby = page.getByRole("heading", { name: "Invite friends" });
  const friends = page.getByRole("button", { name: "With friends" }).first();
  await friends.waitFor();
  await lookThenHurry(page);
  await friends.tap();
  await expect(lobby).toBeVisible();
  await button(page, "Sit out").tap();
  await hurry(page, false);
  await button(page, "Add a bot").tap();
  await expect(button(page, "Start the game")).toBeVisible();
});

for (const reducedMotion of ["reduce", "no-preference"]) {
  test(`a picker takes taps as fast as they come (motion: ${reducedMotion})`, async ({ page, phone }) => {
    await page.emulateMedia({ reducedMotion });
    const [opener] = await duel(page, phone, "dice", "", { reducedMotion });
    await lookThenHurry(opener);
    for (const name of ["4", "More", "More", "More", "Fewer"]) await button(opener, name).tap();
    await opener.locator(".play").tap();
    await expect(opener.locator(".trail li")).toHaveCount(1);
    await expect(opener.locator(".trail .move")).toHaveAccessibleName("three 4s");
  });
}

test("the odds page takes a hand as fast as it is tapped", async ({ page }) => {
  await page.goto("/odds");
  await expect(page.getByRole("table")).toBeVisible();
  await lookThenHurry(page);
  for (const face of [3, 3, 3, 5, 5]) await button(page, `Add ${face}`).tap();
  await expect(page.getByRole("button", { name: /^Remove \d/ })).toHaveCount(5);
});

test("shortcuts work after a dialog, which does not silence the table", async ({ page, phone }) => {
  const [opener, other] = await duel(page, phone, "dice", "");
  await button(other, "How to play").click();
  await opener.keyboard.press("4");
  await expect(opener.getByRole("log")).toContainText("one 4");
  await opener.keyboard.press("Enter");
  await expect(other.getByRole("dialog").getByRole("log")).toContainText("bids one 4. Your turn.");
  await other.keyboard.press("l");
  await other.keyboard.press("Escape");
  await expect(other.getByRole("heading", { name: /^Your turn/ })).toBeFocused();
  await other.keyboard.press("6");
  await other.keyboard.press("Enter");
  await expect(opener.getByRole("log")).toContainText("bids one 6.");
});

test("in Mia digits type a claim, and Enter does what is highlighted", async ({ page, phone }) => {
  const [opener, other] = await duel(page, phone, "mia", "");
  for (const key of ["4", "2", "Enter"]) await opener.keyboard.press(key);
  await nextTurn([other]);
  await expect(other.locator("liars-turn .primary")).toHaveText("Roll");
  await other.keyboard.press("Enter");
  await expect(button(other, "Roll")).toBeHidden();
  for (const key of ["5", "3", "Enter"]) await other.keyboard.press(key);
  await nextTurn([opener]);
  for (const key of ["6", "6"]) await opener.keyboard.press(key);
  await expect(opener.locator("liars-turn .primary")).toHaveText(/^Claim .* without looking$/);
  await opener.keyboard.press("Enter");
  await expect(other.locator(".trail li")).toHaveText([/42/, /roll/, /53/, /6/]);
});

test("in Common Hand a digit picks the claim in that place", async ({ page, phone }) => {
  const [opener] = await duel(page, phone, "common-hand", "");
  for (const place of [9, 2]) {
    await opener.keyboard.press(String(place));
    await expect(opener.getByRole("radio").nth(place - 1)).toBeChecked();
  }
});

test("a wake lock that was refused is asked for again at a tap", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.wakeLock.request = async () => {
      if (++window.asked === 1) throw new Error("Not without a tap");
      return { released: false, release() {} };
    };
  });
  await sitDown(page, "dice", "", 1);
  await press(page, "Start the game");
  await page.waitForFunction(() => window.asked === 1);
  for (let tap = 0; tap < 2; tap++) await button(page, "Sound and vibration").tap();
  expect(await page.evaluate(() => window.asked)).toBe(2);
});
