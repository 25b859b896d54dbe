// What holds for the whole page.

import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root, siteFolder, siteUrl } from "./site.ts";
import { answer, button, copied, field, open, test, unfold } from "./support.ts";

async function expectAccessible(page: Page) {
  await expect(page.locator(".stale")).toHaveCount(0);
  await page
    .locator("details")
    .evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
  await page.evaluate(() => scrollTo(0, 0));
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ""}`)).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
}

for (const [area, example] of [
  ["decks", "Land drops"],
  ["dice", "AnyDice attack"],
  ["chinchirorin", "Catch a cheat"],
  ["sutda", "Every hand"],
] as const) {
  test(`${area} opens answered, fits the screen and is accessible @both-sizes`, async ({ page }) => {
    await open(page, area);
    await expect(page.getByRole("img", { name: "A chart" }).first()).toBeVisible();
    await expectAccessible(page);
    const first = await answer(page).innerText();
    await button(page, example).click();
    await expect(answer(page)).not.toHaveText(first, { useInnerText: true });
    await expectAccessible(page);
  });
}

test("it works by keyboard alone @both-sizes", async ({ page }) => {
  await page.goto("");
  await expect(answer(page)).toBeVisible();
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(answer(page)).toContainText("4d6kh3");
  const roll = field(page, "Roll 1");
  for (let presses = 0; presses < 12 && !(await roll.evaluate((box) => box.matches(":focus"))); ++presses)
    await page.keyboard.press("Tab");
  await page.keyboard.press("Control+A");
  await page.keyboard.type("d8+1");
  await expect(answer(page)).toContainText("5.5is the average of d8+1");
});

test("a link repeats the question, Back undoes it, and a reload loses nothing", async ({ page, browser }) => {
  await open(page, "dice");
  await field(page, "Roll 1").fill("d12");
  await button(page, "Copy link").click();
  const stranger = await browser.newPage();
  await stranger.goto(await copied(page));
  await expect(answer(stranger)).toContainText("6.5is the average of d12");

  await page.getByRole("link", { name: "Sutda" }).click();
  await button(page, "Seats: one more").click();
  await page.reload();
  await expect(answer(page)).toContainText("2 rivals");
  await page.getByRole("link", { name: "Dice" }).click();
  await expect(field(page, "Roll 1")).toHaveValue("d12");
  for (const expected of ["2 rivals", "one rival", "d12", "4d6kh3"]) {
    await page.goBack();
    await expect(answer(page)).toContainText(expected);
  }
});

test("released links keep opening", async ({ page }) => {
  for (const line of readFileSync(join(root, "tests/compatibility/links.jsonl"), "utf8").trim().split("\n")) {
    const { link, shows } = JSON.parse(line) as { link: string; shows: string };
    await page.goto(link);
    await expect(answer(page)).toContainText(shows);
    await expect(page.getByRole("alert")).toBeHidden();
  }
});

test("a link opens with punctuation after it, and the open tab is no step for Back", async ({ page }) => {
  await open(page, "dice", "Advantage");
  const link = page.url();
  for (const mark of [".", ")", ")."]) {
    await open(page, "sutda");
    await page.goto(link + mark);
    await expect(answer(page)).toContainText("2d20kh");
  }
  await page.getByRole("link", { name: "Dice" }).click();
  await page.goBack();
  await expect(answer(page)).toContainText("gabo");
});

test("an example that is tapped just after an edit is a step of its own", async ({ page }) => {
  await open(page, "dice");
  await field(page, "Roll 1").fill("3d12");
  await button(page, "Advantage").click();
  await page.goBack();
  await expect(field(page, "Roll 1")).toHaveValue("3d12");
});

test("a refusal offers what settles it, and Try again only if that can work", async ({ page, context }) => {
  await context.route("**/sutda-*.wasm", (route) => route.abort(), { times: 1 });
  await page.goto("#v1/sutda");
  await button(page, "Try again").click();
  await expect(answer(page)).toContainText("gabo");
  await open(page, "dice");
  await field(page, "Roll 1").fill("d900000000");
  await button(page, "Allow 4 times the work").click();
  await expect(field(page, "Budget")).toHaveValue("4");
  await expect(page.locator(".refusal")).toContainText("more than its budget allows");
  await expect(button(page, "Try again")).toBeHidden();
});

for (const area of ["decks", "dice", "chinchirorin", "sutda"])
  test(`the first answer in ${area} takes at most 1.0 MB gzipped`, async ({ page, context }) => {
    const paths = new Set<string>();
    context.on(
      "request",
      (sent) => !sent.serviceWorker() && paths.add(sent.url().slice(siteUrl.length).replace(/#.*/, "")),
    );
    await open(page, area);
    // The chart library is asked for only once there is an answer.
    const files = [...paths]
      .filter((path) => !path.startsWith("assets/draw-chart"))
      .map((path) => path || "index.html");
    expect(files.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
    const sizes = files.map((path) => gzipSync(readFileSync(join(siteFolder, path))).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(1_000_000);
  });

test("a broken link gives a message and a page that works", async ({ page }) => {
  await open(page, "dice");
  const { hash } = new URL(page.url());
  const cases = [
    [hash.slice(0, -20), "cut short"],
    ["#v1/sutda/%%%", "damaged"],
    [hash.replace("dice", "decks"), "damaged"],
    [hash.replace("v1", "v2"), "later release"],
    ["#v1/poker/e30", "does not have"],
    ["#top", "not a link"],
  ] as const;
  for (const [link, words] of cases) {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(answer(page)).toBeVisible();
  }
  await button(page, "Land drops").click();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("users' text stays text", async ({ page }) => {
  const name = "<img src=//x.invalid onerror=alert(1)>";
  await open(page, "chinchirorin", "Catch a cheat");
  await field(page, "Log of throws").fill(`player,dice\n${`${name},456\n`.repeat(9)}`);
  await page.reload();
  await expect(answer(page)).toContainText(name);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("while it works, the last answer is not offered as current", async ({ page }) => {
  await open(page, "dice", "AnyDice attack");
  await expect(answer(page)).toContainText("AC 12");
  await field(page, "Program").fill("loop A over {1..99999} { loop B over {1..99999} { X: A } } output 1");
  await expect(page.locator(".lead")).toContainText("% of the budget");
  await expect(answer(page)).toBeHidden();
  await expect(page.locator(".report:not([inert])")).toHaveCount(0);
  await field(page, "Program").fill("output d4");
  await expect(answer(page)).toContainText("5/2");
});

test("running out of memory gives a message and a page that works", async ({ page }) => {
  await open(page, "dice", "AnyDice attack");
  await unfold(page, "More options");
  await field(page, "Budget").fill("1000");
  await field(page, "Program").fill("output d20000000");
  await expect(page.locator(".lead")).toContainText("limit of this machine's memory");
  await field(page, "Program").fill("output d4");
  await expect(answer(page)).toContainText("5/2");
});

test("it works offline after the first visit", async ({ page, context }) => {
  await open(page, "dice");
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await context.setOffline(true);
  await context.route("**", (route) => route.abort());
  await page.reload();
  await page.getByRole("link", { name: "Sutda" }).click();
  await expect(answer(page)).toContainText("12/17");
  await expect(page.getByRole("img", { name: "A chart" }).first()).toHaveAttribute("width");
});
