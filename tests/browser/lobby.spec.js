// Getting in, and the host's set-up.

import { expect, expectAccessible, test } from "./harness.js";
import { button, host, join, nextTurn, sitDown } from "./players.js";

test("one tap starts a game against bots, and the front page leads back to it", async ({ page }) => {
  await page.goto("/");
  await button(page, "How to play Mia").click();
  await expect(page.getByRole("dialog")).toContainText("one cup of two dice");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expectAccessible(page);

  await page.getByRole("group", { name: "Liar's Dice" }).getByRole("button", { name: "Play bots" }).tap();
  await expect(page.getByRole("heading", { name: "Who opens?" })).toBeVisible();
  await expectAccessible(page);
  await nextTurn([page]);
  await expect(page.locator(".seat")).toHaveCount(3);

  await page.goBack();
  await page.getByRole("link", { name: /^Back to Liar's Dice/ }).click();
  await expect(page.getByRole("heading", { name: /^Your turn/ })).toBeVisible();
});

test("house rules are explained, refused when senseless, seen by guests and remembered", async ({ page, phone }) => {
  const path = await host(page, "Ann", "Liar's Dice");
  const bob = await phone({ colorScheme: "dark", viewport: { width: 1280, height: 800 } });
  await join(bob, path, "Bob");
  await page.getByRole("radio", { name: "Dudo" }).check();
  await expect(page.getByLabel("Raising")).toHaveValue("any-face");

  await page.getByLabel("Raising").selectOption("climb");
  await expect(page.getByRole("alert")).toContainText('needs "Raising: Any face"');
  await expect(page.getByLabel("Raising")).toHaveValue("any-face");

  await page.getByText("House rules").click();
  await page.getByLabel("Exact call").selectOption("spot-on");
  await expect(page.getByText("everyone else loses a die")).toBeVisible();
  await expect(bob.locator(".summary")).toContainText("spot on");
  await expectAccessible(page);
  await expectAccessible(bob);

  await page.goto("/");
  await page.getByRole("group", { name: "Liar's Dice" }).getByRole("button", { name: "With friends" }).click();
  await expect(page.getByText("Your house rules: dudo, exact=spot-on")).toBeVisible();
});

test("a code can be typed loosely, and names stay text", async ({ page, phone }) => {
  const code = (await sitDown(page, "mia", "")).slice(3);
  const bob = await phone();
  await bob.goto("/");
  await bob.getByLabel("Table code").fill(` ${code.slice(0, 3).toLowerCase()}-${code.slice(3)} `);
  await button(bob, "Join").click();
  await bob.getByLabel("Your nickname").fill("ann");
  await bob.keyboard.press("Enter");
  await expect(bob.getByRole("dialog").getByRole("alert")).toContainText("already called");
  await expectAccessible(bob);
  await bob.getByLabel("Your nickname").fill("<i>Bob</i>");
  await bob.keyboard.press("Enter");
  await expect(page.locator("liars-roster .name").last()).toHaveText("<i>Bob</i>");

  await bob.goto("/t/BBBBBB");
  await expect(bob.getByRole("heading", { name: "No such table" })).toBeVisible();
  await expectAccessible(bob);
});

test("the host seats bots, removes a player, locks the table and hands it on", async ({ page, phone }) => {
  const path = await sitDown(page, "dice", "");
  const [bob, cy] = [await phone(), await phone()];
  await join(bob, path, "Bob");
  await join(cy, path, "Cy");
  await button(page, "Add a bot").click();
  await page.getByLabel("Bonny's level").selectOption("expert");
  await expect(bob.getByText("expert bot")).toBeVisible();

  await button(page, "Remove Cy").click();
  await button(page, "Remove").click();
  await expect(cy.getByRole("alert")).toContainText("removed you");

  await page.getByLabel("Lock the table").check();
  await expect(bob.getByLabel("Lock the table")).toBeChecked();
  const stranger = await phone();
  await stranger.goto(path);
  await expect(stranger.getByRole("heading", { name: "This table is locked" })).toBeVisible();

  await button(page, "Table menu").click();
  await expectAccessible(page);
  await button(page, "Leave the table").click();
  await expect(button(bob, "Start the game")).toBeVisible();
});

test("a small screen shows names in full, and the start button leaves room to read", async ({ page, phone }) => {
  await join(await phone(), await sitDown(page, "poker", ""), "Bartholomew Longname");
  await page.setViewportSize({ width: 320, height: 454 });
  const name = page.locator("liars-roster .name", { hasText: "Longname" });
  expect(await name.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await page.setViewportSize({ width: 568, height: 320 });
  expect((await page.locator(".start").boundingBox()).height).toBeLessThan(320 / 4);
});
