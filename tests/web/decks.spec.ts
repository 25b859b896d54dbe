import { expect, type Page } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dataFolder, runNatively } from "./site.ts";
import { answer, button, copied, downloadedBy, drop, field, open, test, unfold } from "./support.ts";

const fileOf = (name: string) => readFileSync(join(dataFolder, name));

async function ask(page: Page, list: string, card: string) {
  await field(page, "Deck list").fill(list);
  await field(page, "Card 1").selectOption(card);
}

test("a picked question follows the list, the turn and a changed count @both-sizes", async ({ page }) => {
  await open(page, "decks", "Land drops");
  await ask(page, "4 Opt\n56 Island", "Opt");
  await field(page, "Card 1: copies").fill("1");
  await field(page, "Turn (0 is the deal)").fill("1");
  await expect(answer(page)).toContainText("38962/97527");
  await expect(answer(page)).toContainText("chance of Opt in hand on turn 1 going first");
  await field(page, "Second").check();
  await expect(answer(page)).toContainText("44.48%");
  await unfold(page, "60 cards read");
  await button(page, "Opt: one fewer").click();
  await expect(page.getByText("with --set the deck has 59")).toBeVisible();
  await button(page, "Island: one more").click();
  await expect(answer(page)).toContainText(/35.42%.*own counts it is 44.48%/s);
});

test("a Commander list brings its own set-up", async ({ page }) => {
  await open(page, "decks", "Land drops");
  await ask(page, "Commander\n1 Talrand\n\nDeck\n1 Sol Ring\n98 Island", "Sol Ring");
  await field(page, "Card 1: copies").fill("1");
  await expect(field(page, "Game")).toHaveValue("commander");
  await expect(answer(page)).toContainText("10/99");
});

test("two lists are compared, and the copied command gives the same figures", async ({ page }) => {
  await open(page, "decks", "Land drops");
  await ask(page, "4 Urza's Saga\n56 Island", "Urza's Saga");
  await field(page, "Card 1: copies").fill("1");
  await button(page, "Compare with a second list").click();
  await field(page, "Second list").fill("1 Urza's Saga\n59 Island");
  await expect(answer(page)).toContainText(/48.75%.*second list has 15.00%: −33.75%/s);
  await unfold(page, "command line");
  for (const name of ["deck.txt", "second.txt"])
    writeFileSync(test.info().outputPath(name), await downloadedBy(page, button(page, `Save ${name}`)));
  await button(page, "Copy command").click();
  expect(runNatively(await copied(page), test.info().outputDir)).toMatch(/48.75%.*15.00% +3\/20/s);
});

test("a fault is shown beside its field, and what was typed stays", async ({ page }) => {
  await open(page, "decks");
  await field(page, "Type it").check();
  await field(page, "Question").fill("Arven and and");
  await expect(field(page, "Question")).toHaveAccessibleDescription(/column 11: expected a card/);
  await expect(page.locator("mark")).toHaveText("and");
  await expect(answer(page)).toBeHidden();
  await field(page, "Question").fill("Ionno");
  await expect(field(page, "Question")).toHaveAccessibleDescription(/the nearest is 'Iono'/);
  await field(page, "Deck list").fill("no cards here");
  await expect(field(page, "Deck list")).toHaveAccessibleDescription(/deck.txt: /);
  await expect(field(page, "Question")).toHaveValue("Ionno");
});

test("without card data it asks for what it needs, and only once", async ({ page, context }) => {
  const list = "Pokémon: 8\n4 Ralts\n4 Kirlia\n\nTrainer: 2\n2 Nest Ball\n\nEnergy: 20\n20 Psychic Energy";
  await open(page, "decks", "Land drops");
  await ask(page, list, "Kirlia");
  await field(page, "Card 1: copies").fill("1");
  await field(page, "Turn (0 is the deal)").fill("2");
  const asked = page.locator(".needed");
  await expect(asked.getByRole("checkbox")).toHaveCount(2);
  await asked.getByLabel("Ralts").check();
  await button(page, "Done").click();
  await expect(answer(page)).toContainText("Kirlia in hand");

  await field(page, "Card 1: where").selectOption("in play");
  await asked.getByLabel("Kirlia").selectOption("Evolves from Ralts");
  await button(page, "Done").click();
  await asked.getByLabel("Kirlia has Refinement").uncheck();
  await button(page, "Done").click();
  await expect(answer(page)).toContainText(/Exact.*Kirlia in play/s);
  await expect(asked).toBeHidden();
  const figure = await answer(page).locator("strong").innerText();
  writeFileSync(test.info().outputPath("list"), list);
  const command = "exodds-deck ask --list list --line 'Ralts>Kirlia' --play --turn 2 'Kirlia in board'";
  expect(runNatively(command, test.info().outputDir)).toContain(figure);

  const later = await context.newPage();
  await open(later, "decks", "Land drops");
  await ask(later, list, "Kirlia");
  await field(later, "Card 1: copies").fill("1");
  await field(later, "Turn (0 is the deal)").fill("2");
  await field(later, "Card 1: where").selectOption("in play");
  await expect(answer(later)).toContainText(figure);
  await expect(later.locator(".needed")).toBeHidden();
});

test("Pokémon that evolve from each other are refused by name", async ({ page }) => {
  await open(page, "decks", "Land drops");
  await ask(page, "Pokémon: 12\n4 Mew\n4 Ralts\n4 Kirlia\n\nEnergy: 20\n20 Psychic Energy", "Mew");
  await field(page, "Card 1: copies").fill("1");
  await field(page, "Card 1: where").selectOption("in play");
  const asked = page.locator(".needed");
  await asked.getByLabel("Kirlia").selectOption("Evolves from Ralts");
  await asked.getByLabel("Ralts").selectOption("Evolves from Kirlia");
  await button(page, "The rest are Basic").click();
  await button(page, "Done").click();
  await expect(page.locator(".refusal")).toContainText("'Ralts' cannot evolve from itself");
});

test("card data is loaded once, and a link carries what it needs of it", async ({ page, browser }) => {
  await open(page, "decks", "Land drops");
  await unfold(page, "Card data");
  await page.locator("input[webkitdirectory]").setInputFiles(join(dataFolder, "cards"));
  await expect(page.getByText("Loaded: cards.")).toBeVisible();
  await page.reload();
  await drop(field(page, "Deck list"), "zard.txt", fileOf("zard.txt"));
  await field(page, "Card 1").selectOption("supporter");
  const printed = runNatively("exodds-deck ask --list zard.txt --card-data cards --turn 3 'supporter >= 3'");
  const fraction = /\d+\/\d+/.exec(printed)?.[0] ?? "none";
  await expect(answer(page)).toContainText(fraction);

  const stranger = await browser.newPage();
  await stranger.goto(page.url());
  await expect(answer(stranger)).toContainText(fraction);
});

test("a file that is not card data is refused by name", async ({ page }) => {
  await open(page, "decks");
  await unfold(page, "Card data");
  await drop(button(page, "Load files"), "notes.json", Buffer.from("[1, 2"));
  await expect(page.locator(".fault")).toContainText("notes.json: item 1 is not a card");
  await expect(answer(page)).toContainText("16.25%");
});

test("best play gives a rough estimate first, can be stopped, and shows blanks and how to play", async ({
  page,
}) => {
  await open(page, "decks", "Turn-two Charizard");
  await expect(answer(page)).toContainText(/Rough estimate.*99% interval: .* from 2,000 games/s);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Stop").click();
  await expect(page.locator(".lead")).toContainText("Stopped");
  await expect(page.getByRole("group", { name: "Treated as blanks" })).toContainText("Boss's Orders");
  await expect(page.getByRole("group", { name: "How to play" })).toContainText("evolve Charm");
  await button(page, "Start again").click();
  await expect(answer(page)).toContainText(/^Estimate.*from 100,000 games/s, { timeout: 100_000 });
});
