import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dataFolder, runNatively } from "./site.ts";
import { answer, button, copied, downloadedBy, drop, field, open, test, unfold } from "./support.ts";

test("dice: several rolls, each view, and a fault marked in place @both-sizes", async ({ page }) => {
  await open(page, "dice");
  await expect(answer(page)).toContainText("15869/1296");
  await field(page, "At least").check();
  await expect(page.getByRole("row", { name: /^15 23.15%.* 9.26%/ })).toBeVisible();
  await field(page, "Roll 2").fill("2d6 + x");
  await expect(field(page, "Roll 2")).toHaveAccessibleDescription(/column 7: /);
  await expect(page.locator("mark")).toHaveText("x");
  await button(page, "Remove roll 2").click();
  await field(page, "Roll 1").fill("2d4r1");
  await expect(page.locator(".refusal")).toContainText(/differently.*Choose a dialect(?! with)/);
  await button(page, "As on Roll20").click();
  await expect(answer(page)).toContainText("6is the average of 2d4r1");
});

test("dice: a varied name, a summary, words for outcomes and a proven figure", async ({ page }) => {
  await open(page, "dice", "Against each armour");
  await expect(answer(page)).toContainText("55.00%is the chance of d20 + B >= AC, for B = 0 and AC = 10");
  await expect(
    page.getByRole("group", { name: "Heat map" }).getByRole("row", { name: /^8 95% 90%/ }),
  ).toBeVisible();
  await field(page, "Vary a name").fill("B=0..8; DC=10..20");
  await expect(field(page, "Vary a name")).toHaveAccessibleDescription(/'DC' is not in/);
  await field(page, "Vary a name").fill("");
  await field(page, "Roll 1").fill("2d6!!kh1");
  await expect(answer(page)).toContainText("Proven ~5.8is the average");
  await unfold(page, "More options");
  await field(page, "Words for outcomes").fill("1=fumble");
  await expect(page.getByRole("row", { name: /^1 fumble 2.78%/ })).toBeVisible();
  await page.getByRole("radio", { name: "Summary" }).check();
  await expect(page.getByRole("row", { name: /fumble 5 no limit$/ })).toBeVisible();
});

test("dice: words for ranges lead the answer, with a varied name too", async ({ page }) => {
  await open(page, "dice", "Against each armour");
  await unfold(page, "More options");
  await field(page, "Words for outcomes").fill("..6=miss;7..=hit");
  await field(page, "Roll 1").fill("2d6 + B");
  await field(page, "Vary a name").fill("B=0..1");
  await expect(answer(page)).toContainText("41.67%is the chance of miss, for B = 0, against 27.78%");
  await field(page, "Vary a name").fill("");
  await field(page, "Roll 1").fill("2d6");
  await expect(answer(page)).toContainText("41.67%is the chance of “miss” with 2d6, against 58.33%");
});

test("dice: an AnyDice program, whose copied command runs as it is", async ({ page }) => {
  await open(page, "dice", "AnyDice attack");
  await field(page, "Program").fill('output 2d6 named "it\'s $HOME END"\noutput [hihgest of 1 and 2]');
  await expect(field(page, "Program")).toHaveAccessibleDescription(/^line 2, column \d+: /);
  await field(page, "Program").fill(
    `${"output d6\n".repeat(90)}output 2d6 +* 3\n${"output d6\n".repeat(90)}`,
  );
  await expect(page.locator(".refusal")).toContainText("line 91");
  await button(page, "Show me").click();
  await expect(page.locator(".code mark")).toBeInViewport();
  await expect(page.locator(".cm-gutterElement", { hasText: "91" })).toBeInViewport();
  await button(page, "Clear: Program").click();
  await field(page, "Program").fill('output 2d6 named "it\'s $HOME END"');
  await expect(answer(page)).toContainText("7is the average of “it's $HOME END”");
  await unfold(page, "command line");
  await button(page, "Copy command").click();
  expect(runNatively(await copied(page))).toContain("it's $HOME END");
});

test("a long table opens on its likely rows, under its headings @both-sizes", async ({ page }) => {
  await open(page, "dice");
  await button(page, "Remove roll 2").click();
  await field(page, "Roll 1").fill("100d6");
  await expect(answer(page)).toContainText("350");
  const table = page.getByRole("group", { name: "Totals" });
  await table.scrollIntoViewIfNeeded();
  const peak = table.getByRole("row", { name: /^350 / });
  await expect(peak).toBeInViewport();
  await expect(peak.locator(".bar")).toHaveAttribute("style", /--share: 1;/);
  await expect(table.getByRole("columnheader", { name: "outcome" })).toBeInViewport();
  await expect(table).not.toContainText("fraction");
  await button(page, "Fractions of Totals").click();
  await expect(table).toContainText("fraction");
});

test("a table downloads in its own shape, however large, and a chart as an image", async ({ page }) => {
  await open(page, "dice");
  await button(page, "Remove roll 2").click();
  const linesFor = async (roll: string) => {
    await field(page, "Roll 1").fill(roll);
    await expect(answer(page)).toContainText(roll);
    return (await downloadedBy(page, button(page, "CSV of Totals"))).toString().split("\r\n");
  };
  expect(await linesFor("d25000")).toHaveLength(25_002);
  await button(page, "Fractions of Totals").click();
  await unfold(page, "More options");
  await field(page, "Words for outcomes").fill("-1=@risk");
  const [heading, first] = await linesFor("d4 - 2");
  expect(heading).toMatch(/^\uFEFFoutcome,label,exactly,at least,at most,exactly as a fraction,/);
  expect(first).toBe(`-1,"'@risk",0.25,1,0.25,1/4,,1/4`);
  const image = await downloadedBy(page, button(page, /^Image of/));
  expect([image.toString("latin1", 1, 4), image.readUInt32BE(16)]).toEqual(["PNG", 1600]);
});

test("chinchirorin: edited rules, the hands, a pot and a bankroll @both-sizes", async ({ page }) => {
  await open(page, "chinchirorin");
  await expect(answer(page)).toContainText("37/1944");
  await unfold(page, "Edit the rules");
  await field(page, "Throws").fill("0");
  await expect(field(page, "Throws")).toHaveAccessibleDescription(/must be from 1 to 1000/);
  await field(page, "Throws").fill("3");
  await unfold(page, "Payouts");
  await field(page, "111 wins").fill("0");
  await expect(page.locator(".fault")).toContainText("must be above 0");
  await field(page, "111 wins").fill("3");
  await expect(answer(page)).toContainText("37/3456");
  await field(page, "Rule set").selectOption("ceelo-pot");
  await expect(answer(page)).toContainText("50.00%is your share of the pot");
  await field(page, "Rule set").selectOption("basic");
  await field(page, "Hands").check();
  await expect(answer(page)).toContainText(/ピンゾロ.*1\/216/s);
  await expect(page.getByRole("rowheader", { name: "123 ヒフミ" })).toBeVisible();
  await field(page, "Bankroll").check();
  await field(page, "Stop at").fill("40");
  await expect(answer(page)).toContainText("75.00%is the chance of losing all 10");
});

test("chinchirorin: the answer is the chance of losing to 456 dice, and a verdict is in view", async ({
  page,
}) => {
  await open(page, "chinchirorin", "Kaiji's foreman");
  await expect(answer(page)).toContainText(/74.61%.*losing a round.*967\/1296/s);
  await button(page, "Catch a cheat").click();
  await page.getByRole("rowheader", { name: "Ben" }).first().scrollIntoViewIfNeeded();
  await expect(page.getByRole("cell", { name: "looks loaded" })).toBeInViewport({ ratio: 0.99 });
});

test("chinchirorin: a log dropped anywhere, also in another encoding", async ({ page }) => {
  await open(page, "chinchirorin", "Catch a cheat");
  const log = field(page, "Log of throws");
  await drop(page.getByRole("banner"), "throws.csv", readFileSync(join(dataFolder, "throws.csv")));
  await expect(answer(page)).toContainText("The dice of B look loaded");
  await drop(log, "korean.csv", Buffer.from("player,dice\r\n\xC1\xD8\xC8\xA3,123\r\n", "latin1"));
  await expect(answer(page)).toBeHidden();
  await field(page, "Which encoding is korean.csv in?").selectOption("Korean (cp949)");
  await expect(page.getByRole("rowheader", { name: "준호" }).first()).toBeVisible();
  await drop(log, "book.xlsx", Buffer.from("PK\x03\x04...."));
  await expect(page.locator(".refusal")).toContainText("book.xlsx: this is a workbook");
  await expect(log).toHaveValue(/준호/);
});

test("sutda: tapped cards give the odds and the betting @both-sizes", async ({ page }) => {
  await open(page, "sutda");
  await expect(answer(page)).toContainText("gabo 갑오");
  await button(page, "Seats: one more").click();
  await field(page, "Out of play").check();
  for (const card of [/^1 광/, /^3 광/]) await button(page, card).click();
  await expect(answer(page)).toContainText("47/84");
  await expect(page.getByText("here it is only a guide")).toBeVisible();
  await field(page, "My cards").check();
  for (const card of [/^3 띠/, /^4 띠/]) await button(page, card).click();
  await expect(page.locator(".advice:not(.stale)")).toContainText(
    /^First to act: a toss-up .* check 체크 99\./,
  );
  await button(page, "half 하프").click();
  await expect(page.locator(".advice:not(.stale)")).toHaveText("After half: always call 콜.");
  await expect(answer(page)).toContainText(/Call 콜.*After half: always call/s);
  await unfold(page, "Betting rules");
  await field(page, "Stack").fill("lots");
  await expect(page.locator(".refusal")).toContainText("'lots' is not a number");
  await field(page, "Stack").fill("100");
  await expect(answer(page)).toContainText("After half: always call");
  await button(page, "Gusa").click();
  await expect(field(page, "Stack")).toHaveValue("");
  await expect(answer(page)).toContainText(/%.*is the chance of a redeal with 3-kkeut \(gusa\)/s);
});

test("sutda: a bonus, a stack, and one card to come", async ({ page }) => {
  await open(page, "sutda");
  for (const card of [/^10 열/, /^10 띠/]) await button(page, card).click();
  await page.getByText("Ttaeng bonus").click();
  await field(page, "Any ttaeng 땡").fill("2");
  await field(page, "13 or 18 gwang 광땡").fill("3");
  await expect(answer(page)).toContainText("The bonus is worth 1.9216 antes to you.");
  await page.getByText("Betting rules").click();
  await field(page, "Stack").fill("2");
  await expect(page.getByText("half is all-in").first()).toBeVisible();
  await field(page, "Stack").fill("0.5");
  await expect(page.getByText("must cover the ante")).toBeVisible();
  await field(page, "Three").check();
  await expect(answer(page)).toContainText("10Y and 10T so far");
  await field(page, "Any ttaeng 땡").fill("-2");
  await expect(page.locator(".fault")).toContainText("cannot be negative");
});
