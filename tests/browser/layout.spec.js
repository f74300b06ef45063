// Full tables on small screens, and what the table says of the round on show.

import { expect, expectAccessible, test } from "./harness.js";
import { illegible } from "./legible.js";
import { playUntil } from "./players.js";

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

/** One seat's end of the protocol. */
class Player {
  /** The latest update of each type. */
  latest = {};

  constructor(socket) {
    this.send = (request) => socket.evaluate((socket, text) => socket.send(text), JSON.stringify(request));
  }

  hear(text) {
    const update = JSON.parse(text);
    this.latest[update.type] = update;
  }

  get legal() {
    return this.latest.game?.you?.legal;
  }
}

/** A real game in which the test makes every move. The page shows the last seat, and its timers stand still. */
class Crowd {
  players = [];

  /** `spare` is a spare page, which holds a socket for each seat. */
  constructor(page, spare) {
    this.page = page;
    this.spare = spare;
  }

  get host() {
    return this.players[0];
  }

  get viewer() {
    return this.players.at(-1);
  }

  get game() {
    return this.viewer.latest.game.game;
  }

  async start(game, rules, names) {
    const { page } = this;
    const data = { name: names[0], game, rules };
    const { code, token } = await (await page.request.post("/api/tables", { data })).json();
    await this.spare.goto("/healthz");
    await this.spare.exposeFunction("hear", (seat, text) => this.players[seat].hear(text));
    for (const name of names) await this.#connect(code, name, this.host ? undefined : token);
    this.host.send({ type: "hints", on: true });
    this.host.send({ type: "clock", seconds: 600 });
    await page.addInitScript(
      ([key, token]) => localStorage.setItem(key, JSON.stringify({ token })),
      [`liars.table.${code}`, this.viewer.latest.welcome.token],
    );
    await page.clock.install();
    await page.routeWebSocket(/\/ws$/, (socket) => {
      socket.connectToServer();
      this.tell = (update) => socket.send(JSON.stringify(update));
    });
    await page.goto(`/t/${code}`);
    await expect(page.locator("liars-lobby")).toBeVisible();
    await this.#pause();
    this.host.send({ type: "start" });
    await this.#until(() => this.players.every(({ latest }) => latest.game));
  }

  /** Makes the first of these calls that is on offer, or else a low raise. */
  async move(...wanted) {
    const { calls, bids, claims } = this.players[this.game.turn].legal;
    const raises = bids.flatMap(([face, least]) => (least ? (face === 10 ? `sum ${least}` : `${least}x${face}`) : []));
    const offered = [...raises, ...claims.map(({ move }) => move), ...calls.toReversed()];
    await this.say(wanted.find((move) => offered.includes(move)) ?? offered[0]);
  }

  async say(move) {
    const { seq, turn } = this.game;
    this.players[turn].send({ type: "move", seq, move });
    await this.#until(() => this.players.every(({ latest }) => latest.game.game.seq > seq));
  }

  /** Has everyone doubt the bid, and waits for the reveal. */
  async challenge() {
    const { round } = this.game;
    while (this.game.reveal?.round !== round) await this.move("liar", "count");
    await expect(this.page.locator(".reveal.decided")).toBeVisible();
  }

  async moveUntil(done) {
    while (!done()) await this.move("accept", "keep");
    await expect(this.page.locator(".trail li")).toHaveCount(this.game.history.length);
  }

  /** Tells the page that this seat's player is away, and that it is the viewer's table to run. */
  pretendAway(seat) {
    const update = structuredClone(this.viewer.latest.table);
    Object.assign(update.table, { owner: update.you, host: update.you });
    Object.assign(update.table.members[seat], { present: false, mindable: true });
    this.tell(update);
  }

  async leaveStage() {
    await this.page.clock.resume();
    await playUntil([this.page], (page) => page.locator("liars-board").isVisible());
    await this.#pause();
  }

  async #connect(code, name, token) {
    const seat = this.players.length;
    const socket = await this.spare.evaluateHandle(
      ([code, seat]) =>
        new Promise((resolve) => {
          const socket = new WebSocket(`ws://${location.host}/api/tables/${code}/ws`);
          socket.onmessage = ({ data }) => window.hear(seat, data);
          socket.onopen = () => resolve(socket);
        }),
      [code, seat],
    );
    const player = new Player(socket);
    this.players.push(player);
    player.send({ type: "hello", token });
    if (!token) player.send({ type: "join", name });
    await this.#until(() => Number.isInteger(player.latest.table?.you));
  }

  async #pause() {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 2000);
  }

  #until(holds) {
    return expect.poll(holds, { intervals: [10] }).toBe(true);
  }
}

/** Turns the page through every screen. With `LIARS_SHOTS=DIR`, it also saves a picture of each. */
async function expectLegible(page, moment, inView = IN_VIEW) {
  const faults = [];
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    for (const fault of await page.evaluate(illegible, inView)) faults.push(`${width}x${height}: ${fault}`);
    const shot = `${process.env.LIARS_SHOTS}/${test
      .info()
      .title.match(/[\w-]+/g)
      .slice(0, 2)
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
  ["common-hand", "claims=faces, chips=20, drinks=on", LONG_NAMES.slice(0, 8), "two pair 6 4"],
  ["mia", "lives=20", LONG_NAMES.slice(0, 8), "31"],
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
    await crowd.say(opening);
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
  const ones = crowd.players.flatMap(({ latest }) => latest.game.you.hand).filter((digit) => digit === 1);
  await crowd.say(ones.length >= 6 ? "6x1" : "6x2");
  await crowd.challenge();
  await expect(page.locator(".verdict .stakes")).toHaveText(crowd.game.reveal.stakes);
});
