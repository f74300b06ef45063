// How much is downloaded, and that nothing waits in line for it.

import { expect, test } from "./harness.js";
import { sitDown } from "./players.js";

async function weigh(label, requests) {
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
  console.log(`${label}: ${bytes} bytes with headers, in ${sizes.length} requests`);
  return bytes;
}

/** The modules that a page's source names. */
async function named(page, path) {
  const source = await (await page.request.get(path)).text();
  return source.match(/\/[\w/-]+\.js(?=")/g).sort();
}

const modules = (requests) =>
  requests
    .map((request) => new URL(request.url()).pathname)
    .filter((path) => path.endsWith(".js"))
    .sort();

test("the first load is small, and a table's files wait for a sign of use", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request));
  await page.goto("/");
  await expect(page.getByLabel("Table code")).toBeVisible();
  await page.waitForLoadState("networkidle");
  const front = [...requests];
  await page.keyboard.press("Tab");
  await page.waitForFunction(() => customElements.get("liars-table"));
  expect(await weigh("The front page", front)).toBeLessThan(100_000);
  expect(await weigh("With a table", requests)).toBeLessThan(170_000);
  expect(modules(front)).toEqual(await named(page, "/"));
  expect(modules(requests)).toEqual(await named(page, "/table.html"));
});

test("a table's link names every module, so that none waits for another", async ({ page }) => {
  expect(await named(page, await sitDown(page, "dice", ""))).toEqual(await named(page, "/table.html"));
});

test("a table whose files did not arrive says so, and loads on another try", async ({ page }) => {
  await page.route("**/styles/dock.css", (route) => route.abort());
  await page.goto("/");
  await page.getByRole("button", { name: "Play bots" }).first().click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unrouteAll();
  await page.getByRole("link", { name: "Try again" }).click();
  await expect(page.getByRole("heading", { name: "Who opens?" })).toBeVisible();
});
