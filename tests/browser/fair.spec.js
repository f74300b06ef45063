// The dice check accuses no honest server, is fooled by no other, and says only what it did.

import { expect, test, wire } from "./harness.js";
import { button, duel, move, nextTurn, playToTheEnd, playUntil, press, sitDown } from "./players.js";

async function start(page, game, rules) {
  await sitDown(page, game, rules, 1);
  await press(page, "Start the game");
}

const toReveal = (page) => playUntil([page], () => page.locator(".reveal").isVisible());
const underReveal = (page) => page.locator("liars-stage .stage-controls .audit");

for (const [game, rules] of [
  ["dice", "dice=1"],
  ["poker", "rounds=1"],
]) {
  test(`each rematch of ${game} is checked, with one answer to each commitment`, async ({ page }) => {
    const { sent } = await wire(page);
    await start(page, game, rules);
    for (let played = 0; played < 3; played++) {
      await toReveal(page);
      await expect(underReveal(page)).toHaveText("Roll checked, with your randomness in it");
      await playToTheEnd([page]);
      await expect(page.locator(".results .audit")).toHaveText("This browser checked the rolls of 1 round out of 1.");
      if (played === 1) await page.reload();
      await press(page, "Rematch");
      await expect(button(page, "Rematch")).toBeHidden();
    }
    const answers = sent.filter(({ type }) => type === "entropy");
    const distinct = (part) => new Set(answers.map(part)).size;
    expect(distinct(({ commitment, value }) => commitment + value)).toBe(distinct(({ commitment }) => commitment));
    expect(distinct(({ value }) => value)).toBe(distinct(({ commitment }) => commitment));
  });
}

test("the game after one that was ended early is checked", async ({ page }) => {
  await start(page, "dice", "");
  await nextTurn([page]);
  await button(page, "Table menu").click();
  await page.getByRole("button", { name: /^End / }).click();
  await page.getByRole("dialog").last().getByRole("button", { name: /^End / }).click();
  await press(page, "Start the game");
  await toReveal(page);
  await expect(underReveal(page)).toHaveText("Roll checked, with your randomness in it");
});

const otherFace = (faces) => faces?.length && faces.splice(0, 1, (faces[0] % 6) + 1);
const onReveal = (edit) => (update) => update.game?.reveal && edit(update.game.reveal);
const shortHand = onReveal(({ hands }) => hands[1].faces.pop() + hands[1].marks.pop());
const CHEATS = [
  ["a changed die", onReveal(({ hands }) => otherFace(hands[0].faces))],
  ["a missing hand", onReveal(({ hands }) => hands.pop())],
  ["one hand shown twice", onReveal(({ hands }) => hands.fill(hands[0]))],
  ["a short serial number", shortHand, "poker"],
  ["a short hand", shortHand],
  ["a short hand where the score is lives", shortHand, "dice", "chinese"],
  ["a short hand after a loss by the margin", shortHand, "dice", "bluff"],
  ["another hand dealt", ({ you }) => otherFace(you?.hand)],
  ["another commitment", ({ table }) => table?.commitment && Object.assign(table, { commitment: "0".repeat(64) })],
  ["a damaged proof", onReveal(({ proof }) => Object.assign(proof, { entropy: null }))],
];

for (const [name, cheat, game = "dice", rules = ""] of CHEATS) {
  test(`the dice check catches ${name}`, async ({ page }) => {
    await wire(page, cheat);
    await start(page, game, rules);
    await toReveal(page);
    await expect(page.getByRole("alert")).toContainText("does not match");
  });
}

test("a missing proof is pointed out", async ({ page }) => {
  await wire(
    page,
    onReveal((reveal) => Object.assign(reveal, { proof: null })),
  );
  await start(page, "dice", "dice=1");
  await toReveal(page);
  await expect(page.getByRole("alert")).toHaveText("Roll not checked: the server sent no proof");
  await playToTheEnd([page]);
  await expect(page.getByRole("alert")).toHaveText("The server sent no proof for round 1.");
});

test("a round whose promise was not seen is not called checked", async ({ page }) => {
  await wire(page, ({ table }) => table && Object.assign(table, { commitment: null }));
  await start(page, "dice", "dice=1");
  await toReveal(page);
  await expect(underReveal(page)).toHaveText("Roll fits its proof, but you did not see it promised");
});

/** One round of Common Hand with a reroll by each player, and so three throws. */
async function rerollTwice(page, phone) {
  const players = await duel(page, phone, "common-hand", "chips=1");
  for (const [turn, wanted] of [[0], [1, "accept"], [1], [1], [0, "accept"], [0], [0], [1, "liar"]]) {
    const player = await nextTurn([players[turn]]);
    if (await player.locator(".claims").count()) await player.locator(".claims input").first().check();
    await move(player, [wanted]);
  }
  await playToTheEnd(players);
}

test("a cup game's check covers the cups that were seen, through rerolls", async ({ page, phone }) => {
  await rerollTwice(page, phone);
  await expect(page.locator(".results .audit")).toHaveText(
    "This browser checked the proof of 1 round out of 1. Of the throws, it checked only 3 cups that you saw.",
  );
});

for (const [name, cheat, said] of [
  // The cup is true while dice are picked from it, since the server refuses to reroll a die that is not there.
  ["another cup seen", ({ you }) => !you?.legal?.reroll && otherFace(you?.hand), "does not hold for round 1"],
  ["another cup lifted", onReveal(({ hands }) => hands[0].faces.fill(7)), "does not hold for round 1"],
  ["missing proofs", ({ game }) => game?.result?.proofs.splice(0), "no proof for round 1"],
]) {
  test(`a cup game's check catches ${name}`, async ({ page, phone }) => {
    await wire(page, cheat);
    await rerollTwice(page, phone);
    await expect(page.getByRole("alert")).toContainText(said);
  });
}
