import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const names = ["chromium", "chromium-browser", "google-chrome"];
const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    reducedMotion: "reduce",
    actionTimeout: 15_000,
    launchOptions: { executablePath: process.env.CHROMIUM ?? onPath.find(existsSync), args: ["--disable-gpu"] },
  },
});
