import { expect, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dataFolder, runNatively } from "./site.ts";
import {
  answer,
  ask,
  askForLands,
  button,
  drop,
  field,
  open,
  pick,
  setTurn,
  test,
  unfold,
} from "./support.ts";

const fileOf = (name: string) => readFileSync(join(dataFolder, name));

/** Three of 24 lands by turn 3, which only the card data can tell from the list. */
async function askOfGuildgates(page: Page) {
  await open(page, "decks", "Land drops");
  await field(page, "Deck list").fill("24 Izzet Guildgate\n36 Opt");
  await unfold(page, "Card data");
  await drop(button(page, "Load files"), "bulk.jsonl.gz", gzipSync(fileOf("scryfall.json")));
  await askForLands(page);
}
const threeLands = "78.87%";

test("card data is loaded once, and a link carries what it needs of it", async ({ page, browser }) => {
  await open(page, "decks", "Land drops");
  await unfold(page, "Card data");
  await page.locator("input[webkitdirectory]").setInputFiles(join(dataFolder, "cards"));
  await expect(page.getByText("Loaded: cards.")).toBeVisible();
  await page.reload();
  await drop(field(page, "Deck list"), "zard.txt", fileOf("zard.txt"));
  await expect(answer(page)).toContainText("each Basic's chance to start");
  await pick(page, "supporter");
  await field(page, "Card 1: copies").fill("3");
  await setTurn(page, 3);
  const printed = runNatively("exodds-deck ask --list zard.txt --card-data cards --turn 3 'supporter >= 3'");
  const fraction = /\d+\/\d+/.exec(printed)?.[0] ?? "none";
  await expect(answer(page)).toContainText(fraction);

  const stranger = await browser.newPage();
  await stranger.goto(page.url());
  await expect(answer(stranger)).toContainText(fraction);
  // The link's cards say nothing of the next list's.
  await ask(stranger, "Pokémon: 8\n4 Charmander\n4 Mew\n\nEnergy: 52\n52 Fire Energy", "Charmander");
  await expect(stranger.locator(".needed").getByRole("checkbox")).toHaveCount(2);
  await expect(answer(stranger)).toBeHidden();
});

test("a wrong file is refused by name, and the kept files stay", async ({ page }) => {
  await askOfGuildgates(page);
  await expect(answer(page)).toContainText(threeLands);
  for (const [name, words] of [
    ["notes.json", "item 1 is not a card"],
    ["cut.json.gz", "this gzip file is cut short"],
  ] as const) {
    await drop(button(page, "Load files"), name, Buffer.from("[1, 2"));
    await expect(page.locator(".fault")).toContainText(`${name}: ${words}`);
    await expect(answer(page)).toContainText(threeLands);
  }
  await page.reload();
  await unfold(page, "Card data");
  await expect(page.getByText("Loaded: bulk.jsonl.gz.")).toBeVisible();
});

test("a reading goes on after a reload", async ({ page }) => {
  await askOfGuildgates(page);
  await expect(answer(page)).toContainText(threeLands);
  await field(page, "Deck list").fill("24 Spikefield Hazard\n36 Fire/Ice");
  await page.reload();
  await expect(answer(page)).toContainText("on curve");
  await askForLands(page);
  await expect(answer(page)).toContainText(threeLands);
});

test("a card that the data lacks is asked about, and the answer can be changed", async ({ page }) => {
  await askOfGuildgates(page);
  await field(page, "Deck list").fill("20 Izzet Guildgate\n4 Novel Falls\n36 Opt");
  await expect(page.locator(".refusal")).toContainText("Which are lands?");
  await page.locator(".needed").getByLabel("Novel Falls").check();
  await button(page, "Done").click();
  await expect(answer(page)).toContainText(threeLands);
  await unfold(page, "Your answers about cards");
  await page.getByRole("group", { name: "Which are lands?" }).getByLabel("Novel Falls").uncheck();
  await expect(answer(page)).toContainText("63.78%");
});
