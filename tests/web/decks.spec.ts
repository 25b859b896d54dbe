import { expect } from "@playwright/test";
import { writeFileSync } from "node:fs";
import { runNatively } from "./site.ts";
import {
  answer,
  ask,
  askForLands,
  button,
  copied,
  downloadedBy,
  drop,
  field,
  open,
  pick,
  setTurn,
  test,
  unfold,
} from "./support.ts";

test("a picked question follows the list, the turn and a changed count @both-sizes", async ({ page }) => {
  await open(page, "decks", "Land drops");
  await ask(page, "4 Opt\n56 Island", "Opt");
  await setTurn(page, 1);
  await expect(answer(page)).toContainText("38962/97527");
  await expect(answer(page)).toContainText("chance of Opt in hand on turn 1 going first");
  await field(page, "Second").check();
  await expect(answer(page)).toContainText("44.48%");
  await unfold(page, "60 cards read");
  await button(page, "Opt: one fewer").click();
  await expect(answer(page)).toContainText(/35.94%.*the deck has 59 cards. They lose 8.54 points/s);
  await button(page, "Island: one more").click();
  await page.reload();
  await expect(answer(page)).toContainText(
    /35.42%.*has 60 cards. They lose 9.06 points.*own counts give 44.48%/s,
  );
  await field(page, "Opening hand").check();
  await expect(answer(page)).toContainText(/31.54%.*at the start/s);
});

test("a new list clears the question, and gives its overview at once", async ({ page }) => {
  await open(page, "decks", "Turn-two Charizard");
  await field(page, "Deck list").fill("Pokémon: 4\n4 Ralts\n\nEnergy: 56\n56 Psychic Energy");
  await expect(answer(page)).toContainText(/60 cards.*in the opening hand, before any mulligan/s);
  await expect(page.getByRole("row", { name: /^Ralts 4 39.95%/ })).toBeVisible();
  await expect(field(page, "Card 1")).toBeHidden();
});

test("it says which card to cut", async ({ page }) => {
  await open(page, "decks", "Land drops");
  await field(page, "Which card should I cut?").check();
  await expect(answer(page)).toContainText(
    /highest with one fewer of Goblin Guide.*\(0.00%\), and lowest with one fewer of Mountain \(−/s,
  );
  await expect(page.locator(".table-one_fewer")).toContainText("Mountain");
});

test("a Commander list brings its own set-up", async ({ page }) => {
  await open(page, "decks", "Land drops");
  await ask(page, "Commander\n1 Talrand\n\nDeck\n1 Sol Ring\n98 Island", "Sol Ring");
  await setTurn(page, 3);
  await expect(field(page, "Game")).toHaveValue("commander");
  await expect(answer(page)).toContainText("10/99");
});

test("a list's game, commander and size are asked for, and the answers can be changed", async ({ page }) => {
  await open(page, "decks", "Land drops");
  await ask(page, "3 Ash\n37 Rest", "Ash");
  await expect(page.locator(".refusal")).toContainText("Which game is this list for?");
  await page.locator(".needed").getByRole("button", { name: "Yu-Gi-Oh" }).click();
  await expect(answer(page)).toContainText("667/1976");

  await ask(page, "1 Sol Ring\n1 Talrand\n98 Island", "Sol Ring");
  await field(page, "Which card is the commander?").selectOption("Talrand");
  await button(page, "Done").click();
  await expect(answer(page)).toContainText("7/99");
  await field(page, "Deck list").fill("Commander\n1 Sol Ring\n\nDeck\n1 Talrand\n98 Island");
  await field(page, "Card 1").selectOption("Talrand");
  await expect(answer(page)).toContainText(/Talrand in hand.*7\/99/s);
  await ask(page, "1 Sol Ring\n1 Talrand\n98 Island", "Sol Ring");
  await page.getByRole("checkbox", { name: "Talrand" }).click();
  await expect(page.locator(".refusal")).toContainText("Which card is the commander?");

  await ask(page, "1 Opt\n58 Swamp", "Opt");
  await button(page, "The size is right").click();
  await expect(answer(page)).toContainText("7/59");
  await field(page, "Allow the deck's unusual size").click();
  await expect(page.locator(".refusal")).toContainText("Is the deck's size right?");
});

test("an example's Abilities are not taken for the user's own", async ({ page }) => {
  await open(page, "decks", "Turn-two Charizard");
  await ask(page, "Pokémon: 8\n4 Rotom V\n4 Pidgey\n\nEnergy: 52\n52 Fire Energy", "Pidgey");
  await field(page, "Card 1: where").selectOption("in play");
  await button(page, "The rest are Basic").click();
  await button(page, "Done").click();
  await expect(field(page, "Rotom V has Instant Charge")).toBeVisible();
  await button(page, "Done").click();
  await expect(answer(page)).toContainText("Pidgey in play");
  // Nor is one printing's Ability another's.
  await field(page, "Deck list").fill("Pokémon: 8\n4 Rotom V CRZ 45\n4 Pidgey\n\nEnergy: 52\n52 Fire Energy");
  await expect(field(page, "Rotom V has Instant Charge")).toBeVisible();
  await expect(answer(page)).toBeHidden();
});

test("an attack is asked about, and a card that was not played makes it a floor @both-sizes", async ({
  page,
}) => {
  await open(page, "decks", "Land drops");
  await ask(page, "Pokémon: 4\n4 Cat\n\nTrainer: 4\n4 Lure\n\nEnergy: 52\n52 Fire Energy", "Cat");
  await field(page, "Card 1: where").selectOption("attack");
  await expect(field(page, "Card 1: copies")).toBeHidden();
  const cards = [
    { name: "Cat", supertype: "Pokémon", subtypes: ["Basic"], attacks: [{ name: "Nip", cost: ["Fire"] }] },
    { name: "Lure", supertype: "Trainer", subtypes: ["Item"], rules: ["Draw the best card."] },
  ];
  await unfold(page, "Card data");
  await drop(button(page, "Load files"), "pets.json", Buffer.from(JSON.stringify(cards)));
  await expect(answer(page)).toContainText(/At least.*Cat being able to attack.*Lure could help/s);
});

test("a Commander list shows its curve, and its commander is cast @both-sizes", async ({ page }) => {
  await open(page, "decks", "Land drops");
  await field(page, "Deck list").fill("Commander\n1 Chief\n\nDeck\n20 Forest\n20 Island\n59 Cub");
  const creature = { layout: "normal", type_line: "Creature — Bear", oracle_text: "" };
  const cards = [
    { ...creature, name: "Chief", mana_cost: "{G}", cmc: 1 },
    { ...creature, name: "Cub", mana_cost: "{1}{G}", cmc: 2 },
  ];
  await unfold(page, "Card data");
  await drop(button(page, "Load files"), "bears.json", Buffer.from(JSON.stringify(cards)));
  // One of 20 Forests among 8 of 99 cards.
  await expect(page.locator(".table-on_curve")).toContainText(/Chief.*84.76%/s);
  await expect(page.locator(".table-land_change")).toContainText(/Island\s*Forest\s*20/);
  await pick(page, "commander");
  await setTurn(page, 1);
  await expect(answer(page)).toContainText(/84\.\d+%.*having cast the commander on turn 1/s);
});

test("a group of lands is not the next list's, and half an answer outlasts a change of turn", async ({
  page,
}) => {
  await open(page, "decks", "Land drops");
  await field(page, "Deck list").fill("4 Tomb\n20 Swamp\n36 Rats");
  await unfold(page, "Your groups");
  await button(page, "Add a group").click();
  await field(page, "Name of group 1").fill("land");
  for (const card of ["Tomb", "Swamp"])
    await page.locator("details").getByRole("checkbox", { name: card }).check();
  await askForLands(page);
  await expect(answer(page)).toContainText("78.87%");
  await field(page, "Deck list").fill("4 Vault\n20 Swamp\n36 Rats");
  await page.locator(".needed").getByLabel("Vault").check();
  await field(page, "Second").check();
  await field(page, "First").check();
  await button(page, "Done").click();
  await expect(answer(page)).toContainText("78.87%");
});

test("two lists are compared, and the copied command gives the same figures", async ({ page }) => {
  await open(page, "decks", "Land drops");
  await ask(page, "4 Urza's Saga\n56 Island", "Urza's Saga");
  await setTurn(page, 3);
  await button(page, "Compare with a second list").click();
  await field(page, "Second list").fill("1 Urza's Saga\n59 Island");
  await expect(answer(page)).toContainText(/48.75%.*second list has 15.00%: a difference of −33.75%/s);
  await unfold(page, "60 cards read");
  await button(page, "Urza's Saga: one fewer").click();
  await button(page, "Island: one more").click();
  await expect(answer(page)).toContainText(/39.14%.*second list has 15.00%/s);
  await unfold(page, "command line");
  for (const name of ["deck.txt", "second.txt"])
    writeFileSync(test.info().outputPath(name), await downloadedBy(page, button(page, `Save ${name}`)));
  await button(page, "Copy command").click();
  expect(runNatively(await copied(page), test.info().outputDir)).toMatch(/39.14%.*15.00% +3\/20/s);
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
  await expect(field(page, "Deck list")).toHaveAccessibleDescription(/^(?!deck).+/);
  await expect(field(page, "Deck list")).toHaveValue("no cards here");
});

test("without card data it asks for what it needs, and only once", async ({ page, context }) => {
  const list = "Pokémon: 8\n4 Ralts\n4 Kirlia\n\nTrainer: 2\n2 Nest Ball\n\nEnergy: 50\n50 Psychic Energy";
  await open(page, "decks", "Land drops");
  await ask(page, list, "Kirlia");
  await setTurn(page, 2);
  const asked = page.locator(".needed");
  await expect(asked.getByRole("checkbox")).toHaveCount(2);
  await asked.getByLabel("Ralts").check();
  await button(page, "Done").click();
  await expect(answer(page)).toContainText("Kirlia in hand");

  await field(page, "Card 1: where").selectOption("in play");
  await asked.getByLabel("Kirlia").selectOption("Evolves from Ralts");
  await button(page, "Done").click();
  await expect(answer(page)).toContainText(/Exact.*Kirlia in play/s);
  await expect(asked).toBeHidden();
  const figure = await answer(page).locator("strong").innerText();
  writeFileSync(test.info().outputPath("list"), list);
  const command = "exodds-deck ask --list list --line 'Ralts>Kirlia' --play --turn 2 'Kirlia in board'";
  expect(runNatively(command, test.info().outputDir)).toContain(figure.replace("At least ", ""));

  const later = await context.newPage();
  await open(later, "decks", "Land drops");
  await ask(later, list, "Kirlia");
  await setTurn(later, 2);
  await field(later, "Card 1: where").selectOption("in play");
  await expect(answer(later)).toContainText(figure);
  await expect(later.locator(".needed")).toBeHidden();
});

test("Pokémon that evolve from each other are refused by name", async ({ page }) => {
  await open(page, "decks", "Land drops");
  await ask(page, "Pokémon: 12\n4 Mew\n4 Ralts\n4 Kirlia\n\nEnergy: 48\n48 Psychic Energy", "Mew");
  await field(page, "Card 1: where").selectOption("in play");
  const asked = page.locator(".needed");
  await asked.getByLabel("Kirlia").selectOption("Evolves from Ralts");
  await asked.getByLabel("Ralts").selectOption("Evolves from Kirlia");
  await button(page, "The rest are Basic").click();
  await button(page, "Done").click();
  await expect(page.locator(".refusal")).toContainText("'Ralts' cannot evolve from itself");
});

test("best play gives a rough estimate first, can be stopped, and shows blanks and how to play", async ({
  page,
}) => {
  await open(page, "decks", "Turn-two Charizard");
  await expect(answer(page)).toContainText(/Rough estimate ≈\d+%.*still being learned/s);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Stop").click();
  await expect(page.locator(".lead")).toContainText("Stopped");
  await expect(answer(page)).toContainText("Rough estimate");
  await button(page, "Start again").click();
  await expect(answer(page)).toContainText(/^Estimate.*from 100,000 games/s, { timeout: 100_000 });
  await expect(answer(page)).toContainText(/Not played: .*Boss's Orders/);
  await expect(page.getByRole("group", { name: "How to play" })).toContainText("evolve Charm");
  await expect(page.getByRole("group", { name: "Why games failed" })).toContainText("no Basic in time");
});
