// A table whose every seat is played by the test, with one of them on the page.

import { expect } from "./harness.js";
import { playUntil } from "./players.js";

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
export class Crowd {
  players = [];
  /** The updates that the page has yet to be sent, while it lags. */
  #held;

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

  /** How many of the dice or digits in play show one of these faces. */
  count(...faces) {
    return this.players.flatMap(({ latest }) => latest.game.you.hand).filter((face) => faces.includes(face)).length;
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
      socket.connectToServer().onMessage((text) => (this.#held ? this.#held.push(text) : socket.send(text)));
      this.tell = (update) => socket.send(JSON.stringify(update));
    });
    await page.goto(`/t/${code}`);
    await expect(page.locator("liars-lobby")).toBeVisible();
    await this.#pause();
    this.host.send({ type: "start" });
    await this.#until(() => this.players.every(({ latest }) => latest.game));
  }

  /** Makes the first of these calls that is on offer, or else a low raise of the same kind. */
  async move(...wanted) {
    const { calls, bids, zhai = [], claims } = this.players[this.game.turn].legal;
    const lowest = (floors) =>
      floors.flatMap(([face, least]) => (least ? (face === 10 ? `sum ${least}` : `${least}x${face}`) : []));
    const marked = this.game.history.at(-1)?.move.endsWith("zhai") ? lowest(zhai).map((bid) => `${bid} zhai`) : [];
    const raises = [...marked, ...lowest(bids)];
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

  /** Plays these bids, with the last made by `seat`. The first must leave room below it for the bids that lead up. */
  async bidFrom(seat, ...bids) {
    const { length } = this.players;
    while ((this.game.turn + bids.length - 1) % length !== seat) await this.move();
    for (const bid of bids) await this.say(bid);
    await expect(this.page.locator(".trail li")).toHaveCount(this.game.history.length);
  }

  /** Keeps the server's updates from the page while `during` runs. */
  async lag(during) {
    this.#held = [];
    await during();
    for (const text of this.#held) this.tell(JSON.parse(text));
    this.#held = undefined;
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
