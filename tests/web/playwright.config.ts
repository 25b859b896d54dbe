import { defineConfig } from "@playwright/test";
import { chromiumOptions, siteUrl, serveCommand } from "./site.ts";

const phoneSizedMemory = "--js-flags=--wasm-max-mem-pages=4096"; // 256 MiB
const inBrowser = { testIgnore: "engine.spec.ts" };

export default defineConfig({
  outputDir: "../../build/web/test-results",
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: siteUrl,
    launchOptions: { ...chromiumOptions(), args: [...chromiumOptions().args, phoneSizedMemory] },
    permissions: ["clipboard-read", "clipboard-write"],
  },
  webServer: { command: serveCommand, url: siteUrl, stderr: "ignore" },
  projects: [
    { name: "engine", testMatch: "engine.spec.ts" },
    {
      name: "phone",
      ...inBrowser,
      use: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
    },
    { name: "desktop", ...inBrowser, grep: /@both-sizes/, use: { viewport: { width: 1280, height: 800 } } },
  ],
});
