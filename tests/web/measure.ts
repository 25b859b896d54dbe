// Times the built page, for docs/performance.md: tests/web/run --measure

import { chromium, type Page } from "@playwright/test";
import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { chromiumOptions, serveCommand, siteUrl } from "./site.ts";

const answerSelector = ".lead .summary:not(.stale)";

/** By the page's own clock: from `act`, or else from opening, until the answer shows those words. */
async function millisecondsUntil(page: Page, words: string, act?: () => Promise<unknown>): Promise<number> {
  await page.evaluate(
    ([selector, words]) => {
      let start = 0;
      for (const name of ["input", "click"])
        addEventListener(name, (event) => (start = event.timeStamp), true);
      const shown = new Promise((resolve) => {
        const look = () =>
          document.querySelector(selector)?.textContent.includes(words)
            ? resolve(performance.now() - start)
            : requestAnimationFrame(look);
        look();
      });
      Object.assign(window, { shown });
    },
    [answerSelector, words] as const,
  );
  await act?.();
  return page.evaluate(() => Reflect.get(window, "shown") as Promise<number>);
}

const server = spawn(serveCommand, { shell: true, stdio: "ignore" });
await sleep(1000);
const times = new Map<string, number[]>();
try {
  for (let run = 0; run < 5; ++run) {
    const browser = await chromium.launch(chromiumOptions());
    const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
    const time = async (name: string, words: string, act?: () => Promise<unknown>) => {
      times.set(name, [...(times.get(name) ?? []), await millisecondsUntil(page, words, act)]);
    };
    const click = (name: string) => () => page.getByRole("button", { name, exact: true }).click();
    const visit = async (name: string) => {
      await page.getByRole("link", { name }).click();
      await sleep(1000);
    };
    await sleep(1000);
    await page.goto(siteUrl, { waitUntil: "commit" });
    await time("first answer", "Rare Candy");
    await sleep(1000);
    await time("deck, another turn", "turn 3", click("Turn: one more"));
    await time("turn two, rough", "Rough estimate", click("Turn-two Charizard"));
    await time("turn two, in full, from the click", "100,000 games", async () => {
      await click("Land drops")();
      await click("Turn-two Charizard")();
    });
    await visit("Dice");
    await time("dice, a new roll", "8d6", () => page.getByLabel("Roll 1", { exact: true }).fill("8d6 + 4"));
    await visit("Chinchirorin");
    await time("chinchirorin, a bankroll", "losing", () => page.getByLabel("Bankroll").check());
    await visit("Sutda");
    await time("sutda, another seat", "2 rivals", click("Seats: one more"));
    await browser.close();
  }
} finally {
  server.kill();
}
for (const [name, runs] of times) {
  const [least, , median, , most] = runs.sort((a, b) => a - b).map(Math.round);
  console.log(`${name}: median ${median ?? 0} ms (${least ?? 0} to ${most ?? 0})`);
}
