// Nothing on the screen gives away a covered hand.

import { expect, test } from "./harness.js";
import { button, duel, move, nextTurn, press, sitDown } from "./players.js";

test("a covered cup's picker is the same whatever the cup holds", async ({ page, phone }) => {
  const [opener] = await duel(page, phone, "mia", "");
  await expect(opener.locator(".play")).toContainText("the truth");
  await button(opener, "Hide").tap();
  await expect(opener.locator(".play")).toHaveText("Claim 31");
  await expect(opener.locator("liars-turn .true")).toHaveCount(0);
  await expect(opener.locator("liars-turn")).not.toContainText(/true|truth|bluff/);

  await opener.getByRole("radio", { name: "54" }).check();
  await button(opener, "Look").tap();
  await expect(opener.locator(".play")).toHaveText(/^Claim 54 (the truth|a bluff)$/);
});

test("covering a hand takes back a hint, and the bid that it picked", async ({ page }) => {
  await sitDown(page, "dice", "", 1);
  await press(page, "Start the game");
  await nextTurn([page]);
  const unprompted = await page.locator(".play .move").getAttribute("aria-label");
  await button(page, "Hint").tap();
  await expect(page.locator(".suggested")).toBeVisible();
  await button(page, "Hide").tap();
  await expect(page.locator(".advice")).toBeEmpty();
  await expect(page.locator(".suggested")).toHaveCount(0);
  await expect(page.locator(".play .move")).toHaveAccessibleName(unprompted);
  await expect(button(page, "Hint")).toBeHidden();
});

test("a cup stays covered through a reroll's turn, a visitor and another tab", async ({ page, phone }) => {
  const [opener, other] = await duel(page, phone, "common-hand", "");
  await opener.keyboard.press("1");
  await move(opener);
  await move(await nextTurn([other]), ["accept"]);
  await button(other, "Hide").tap();
  await other.keyboard.press("1");
  await expect(other.locator(".play")).toBeDisabled();

  await button(other, "Table menu").tap();
  await (await phone()).goto(other.url());
  await expect(other.getByRole("dialog")).toContainText("1 watching");
  await expect(other.locator("liars-hand .dice")).toBeHidden();
  const tab = await other.context().newPage();
  await tab.goto(other.url());
  await expect(button(tab, "Look")).toBeVisible();
});
