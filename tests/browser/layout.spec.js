// Full tables on small screens, and what the table says of the round on show.

import { Crowd } from "./crowd.js";
import { expect, expectAccessible, test } from "./harness.js";
import { illegible } from "./legible.js";

const SCREENS = [
  [320, 568],
  [320, 454],
  [360, 640],
  [568, 320],
  [640, 360],
  [844, 390],
  [900, 560],
  [1280, 720],
];
const LONG_NAMES = [
  "Alexandra Richardson",
  "Alexandra Richardsen",
  "Maximilian Wolfgang",
  "Bartholomew",
  "Wolfeschlegelsteinha",
  "Al",
  "Alice",
  "María de los Ángeles",
  "Christopher",
  "Christophe",
  "Jo",
  "Gwendolyn Montgomery",
];
const SHORT_NAMES = ["Ann", "Bob", "Cy", "Dee", "Emma", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu"];
const LONG_HINT =
  "Twenty-seven 5s is 44% likely on your hand alone, and 73% after the bidding. The expert would bid twenty-eight 5s " +
  "(62% of the time): with three 5s and two wilds in hand it is 58% likely, and every other raise is less so.";
/** What must be in view even where a region scrolls. A hint may push the seats aside. */
const IN_VIEW = ".trail li:last-child .move, .baize:has(.advice:empty) .seat[aria-current]";

/** Turns the page through every screen. With `LIARS_SHOTS=DIR`, it also saves a picture of each. */
async function expectLegible(page, moment, inView = IN_VIEW) {
  const faults = [];
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    for (const fault of await page.evaluate(illegible, inView)) faults.push(`${width}x${height}: ${fault}`);
    const shot = `${process.env.LIARS_SHOTS}/${test
      .info()
      .title.match(/[\w-]+/g)
      .slice(0, 3)
      .join("-")}-${moment}-${width}x${height}.png`;
    if (process.env.LIARS_SHOTS) await page.screenshot({ path: shot });
  }
  expect.soft(faults, moment).toEqual([]);
}

const TABLES = [
  ["poker", "salomon, length=10, digits=6, stake=1000000, rounds=1000", LONG_NAMES, "15x6"],
  ["poker", "classic", SHORT_NAMES, "12x7"],
  ["poker", "bar", LONG_NAMES.slice(0, 4), "4x7"],
  ["dice", "dudo, dice=10, drinks=on", LONG_NAMES.slice(0, 8), "26x5"],
  ["dice", "classic", SHORT_NAMES.slice(0, 4), "5x2"],
  ["dice", "cantonese, dice=10, lives=20, drinks=on", LONG_NAMES.slice(0, 8), "26x5 zhai"],
  ["dice", "cantonese", SHORT_NAMES.slice(0, 4), "5x3 zhai"],
  ["dice", "chinese", SHORT_NAMES.slice(0, 8), "10x1"],
  ["dice", "bluff, dice=10", LONG_NAMES.slice(0, 8), "13x6"],
  ["dice", "boxed, out-of-turn=all, wild-bids=zhai, exact=spot-on", LONG_NAMES.slice(0, 8), "12x5 zhai"],
  ["common-hand", "claims=faces, chips=20, drinks=on", LONG_NAMES.slice(0, 8), "two pair 6 4"],
  ["mia", "lives=20, pass=same", LONG_NAMES.slice(0, 8), "31"],
];

for (const [game, rules, names, opening] of TABLES) {
  test(`${game}-for-${names.length} (${rules}) can be read on every screen`, async ({ page, phone }) => {
    test.slow();
    const crowd = new Crowd(page, await phone());
    await crowd.start(game, rules, names);
    if (crowd.game.opening?.length) {
      await expect(page.locator(".opening.decided")).toBeVisible();
      await expectLegible(page, "opening", ".hands .winner");
    }
    await crowd.leaveStage();
    // A loss by the margin must leave every seat in.
    await crowd.say(rules.startsWith("bluff") ? `${crowd.count(6) + 3}x6` : opening);
    await crowd.challenge();
    await expectLegible(page, "reveal", `.hands [data-seat="${crowd.game.reveal.claim.seat}"]`);

    await crowd.leaveStage();
    await crowd.say(opening);
    await crowd.moveUntil(() => crowd.game.history.length >= names.length && crowd.game.turn === 1);
    crowd.pretendAway(1);
    await expect(page.locator(".meanwhile .button")).toBeVisible();
    await expectLegible(page, "waiting");
    await crowd.moveUntil(
      () => crowd.viewer.legal && !crowd.viewer.legal.calls.some((call) => /accept|keep/.test(call)),
    );
    await expectLegible(page, "turn");

    await page.setViewportSize({ width: 320, height: 454 });
    const hand = await page.locator("liars-hand").boundingBox();
    crowd.tell({ type: "hint", seq: crowd.game.seq, move: "liar", sentence: LONG_HINT });
    await expect(page.locator(".advice")).toHaveText(LONG_HINT);
    expect(await page.locator("liars-hand").boundingBox()).toEqual(hand);
    await expectLegible(page, "hint");

    await page.setViewportSize({ width: 320, height: 568 });
    await page.clock.resume();
    await expectAccessible(page);
    await page.emulateMedia({ colorScheme: "dark" });
    await expectAccessible(page);
  });
}

test("the header describes the round on show, and remembers hints", async ({ page, phone }) => {
  const crowd = new Crowd(page, await phone());
  const header = page.locator(".in-force");
  await crowd.start("dice", "dudo, dice=2", SHORT_NAMES.slice(0, 3));
  await crowd.leaveStage();
  await expect(header).toContainText("hints allowed");
  crowd.host.send({ type: "hints", on: false });
  await expect(header).toContainText("hints were allowed");

  await crowd.say("1x2");
  await crowd.challenge();
  expect(crowd.game.notice).toContain("Palifico");
  await expect(header).toContainText("1s wild");
  await expect(page.locator(".found")).toContainText("1s wild");

  await crowd.leaveStage();
  await expectLegible(page, "palifico");
  await crowd.say("1x2");
  await crowd.challenge();
  await expect(header).toContainText("Palifico: no wilds");
  await expect(header).not.toContainText("1s wild");
  await expect(page.locator(".found")).not.toContainText("wild");
});

test("a doubt leaves its seat with the rebid, and a multiplier is explained", async ({ page, phone }) => {
  const crowd = new Crowd(page, await phone());
  const doubts = page.locator(".seat .said", { hasText: /liar/i });
  await crowd.start("poker", "salomon, digits=2, length=10", SHORT_NAMES.slice(0, 3));
  await crowd.leaveStage();
  await crowd.say("1x1");
  await crowd.say("liar");
  await crowd.say("liar");
  await expect(doubts).not.toHaveCount(0);
  await crowd.say("2x1");
  await expect(page.locator(".trail li")).toHaveCount(4);
  await expect(doubts).toHaveCount(0);

  // A bid of players + 3 that holds pays double, and one of two digits is always that common among thirty.
  await crowd.say(crowd.count(1) >= 6 ? "6x1" : "6x2");
  await crowd.challenge();
  await expect(page.locator(".verdict .stakes")).toHaveText(crowd.game.reveal.stakes);
});
