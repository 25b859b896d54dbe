// Chromium as it is shipped, which stops taking new addresses after about 200 in ten seconds.

import { expect } from "@playwright/test";
import { chromiumOptions } from "./site.ts";
import { answer, button, copied, field, open, test } from "./support.ts";

test.use({
  launchOptions: { ...chromiumOptions(), ignoreDefaultArgs: ["--disable-ipc-flooding-protection"] },
});

test("a link is of the latest edit, and has no text that is off the screen", async ({ page, browser }) => {
  await open(page, "dice", "AnyDice attack");
  await field(page, "Program").fill('output d4 named "private"');
  await field(page, "Notation").check();
  const changes = await field(page, "Roll 1").evaluate((box: HTMLInputElement) => {
    const addresses = new Set<string>();
    for (let sides = 1; sides <= 400; ++sides) {
      box.value = `d${sides}`;
      box.dispatchEvent(new Event("input", { bubbles: true }));
      addresses.add(location.hash);
    }
    return addresses.size;
  });
  expect(changes).toBeLessThan(400);
  await button(page, "Copy link").click();
  const link = await copied(page);
  await expect(page).toHaveURL(link);
  const stranger = await browser.newPage();
  await stranger.goto(link);
  await expect(answer(stranger)).toContainText("d400");
  await field(stranger, "AnyDice program").check();
  await expect(stranger.locator(".cm-placeholder")).toBeVisible();
  await field(page, "AnyDice program").check();
  await expect(field(page, "Program")).toHaveText(/private/);
});
