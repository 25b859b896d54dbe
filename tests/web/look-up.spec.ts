// From a pasted list to its players' questions, with stand-ins for the card services.

import { expect, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { siteFolder, siteUrl } from "./site.ts";
import { cubs, StandIn } from "./stand-in.ts";
import { answer, button, field, open, test as base } from "./support.ts";

const test = base.extend<{ service: StandIn }>({
  service: async ({ context }, run) => {
    const service = new StandIn();
    await run(service);
    await context.close();
    service.stop();
  },
  standIn: async ({ context, service }, run) => {
    const address = await service.start();
    const body = readFileSync(join(siteFolder, "index.html"), "utf8").replace(/https:\/\/[a-z.]+/g, address);
    await context.route(siteUrl, (route) => route.fulfill({ body, contentType: "text/html" }));
    await run(address);
  },
});
// A page that is routed does not count as being on localhost.
test.use({ serviceWorkers: "block", permissions: ["local-network-access"] });

async function paste(page: Page, list: string) {
  await open(page, "decks");
  await field(page, "Deck list").fill(list);
}
const lookUp = (page: Page) => button(page, "Look up the cards").click();
const outcome = (page: Page) => page.locator(".look-up [role=status]");
const bears = `1 Chief\n20 Forest\n1 Hither // Yon\n${cubs.map((name) => `1 ${name}\n`).join("")}`;

test("Commander: three taps, in batches and at the allowed rate, and only once @both-sizes", async ({
  page,
  service,
}) => {
  await paste(page, `// My secret brew\n${bears}`);
  await button(page, "It is Chief").click();
  await expect(page.locator(".look-up")).toContainText("sends the names of 81 cards to 127.0.0.1");
  expect(service.received).toEqual([]);
  await lookUp(page);
  await button(page, "The commander on turn 2").click();
  await expect(answer(page)).toContainText(/\d%.*having cast the commander on turn 2/s);

  const [first, second] = service.received;
  expect(service.received).toHaveLength(2);
  expect((second?.time ?? 0) - (first?.time ?? 0)).toBeGreaterThanOrEqual(500);
  expect(first?.body).toMatch(/^\{"identifiers":\[(\{"name":"[\w ]+"\},?){75}\]\}$/);
  expect([first?.headers.accept, first?.headers.referer]).toEqual(["application/json", undefined]);

  await page.reload();
  await field(page, "Deck list").fill("24 Forest\n36 Hither // Yon");
  await expect(button(page, "Hither // Yon on turn 2")).toBeVisible();
  await expect(button(page, "Look up the cards")).toBeHidden();
  expect(service.received).toHaveLength(2);
});

test("Pokémon: the main attacker, from only the list's sets", async ({ page, service }) => {
  await paste(page, "Pokémon: 8\n4 Cat ONE 1\n4 Lion ex ONE 2\n\nEnergy: 52\n52 Fire Energy");
  await lookUp(page);
  await page.getByRole("group", { name: "Questions for this list" }).getByRole("button").first().click();
  await expect(answer(page)).toContainText(/\d%.*Lion ex being able to attack on turn 2/s);
  expect(service.received.map(({ path }) => path.replace(/.*master/, ""))).toEqual([
    "/sets/en.json",
    "/cards/en/one.json",
  ]);
});

const ydk = `#main\n${"11111111\n22222222\n".repeat(3)}${"33333333\n".repeat(34)}`;

test("Yu-Gi-Oh: a starter with a hand trap, which the answer names", async ({ page, service }) => {
  await paste(page, ydk);
  await lookUp(page);
  await button(page, "A starter with a hand trap").click();
  // 1 - 2 C(37, 5) / C(40, 5) + C(34, 5) / C(40, 5)
  await expect(answer(page)).toContainText(/9.80%.*“starter” is Scout.*“hand trap” is Heckler/s);
  expect(service.received.map(({ path }) => path)).toEqual([
    "/api/v7/cardinfo.php?id=11111111,22222222,33333333",
  ]);
});

test("a second list is looked up too, and goes with the first", async ({ page, service }) => {
  await paste(page, "24 Forest\n36 Chief");
  await lookUp(page);
  await button(page, "3 lands by turn 3").click();
  await button(page, "Compare with a second list").click();
  await field(page, "Second list").fill("60 Cub Aa");
  await expect(page.locator(".look-up")).toContainText("names of 1 card ");
  await lookUp(page);
  await expect(answer(page)).toContainText(/78.87%.*The second list has 0.00%/s);
  await field(page, "Deck list").fill(ydk);
  await expect(page.locator(".look-up")).toContainText("passcodes of 3 cards");
  expect(service.received).toHaveLength(2);
});

test("a card that the service lacks is named, and only it is asked for again", async ({ page, service }) => {
  await paste(page, ydk.replace("33333333", "44444444"));
  await lookUp(page);
  await expect(page.getByText("the card data lacks '44444444'").first()).toBeVisible();
  await lookUp(page);
  await expect(outcome(page)).toHaveText("YGOPRODeck has no more of these cards.");
  expect(service.received.at(-1)?.path).toBe("/api/v7/cardinfo.php?id=44444444");
});

test("a service that fails says how, and one that says 429 is left alone", async ({ page, service }) => {
  await paste(page, "24 Forest\n36 Chief");
  for (const [mood, words] of [
    [403, "Scryfall refused the request, with status 403."],
    ["no cors", "Scryfall could not be reached."],
    ["garbage", "Scryfall sent something other than cards."],
    ["hang", "Scryfall did not answer in time."],
    [429, "asks for a pause of 30 seconds."],
  ] as const) {
    service.mood = mood;
    await lookUp(page);
    await expect(outcome(page)).toContainText(words);
    await expect(answer(page)).toContainText("60 cards");
  }
  const asked = service.received.length;
  await page.reload();
  await lookUp(page);
  await expect(outcome(page)).toContainText("asks for a pause");
  expect(service.received).toHaveLength(asked);
});

test("a look-up can be stopped, and tried again", async ({ page, service }) => {
  await paste(page, "24 Forest\n36 Chief");
  service.mood = "hang";
  await lookUp(page);
  await expect.poll(() => service.received.length).toBe(1);
  await button(page, "Stop looking up").click();
  service.mood = "well";
  await lookUp(page);
  await expect(answer(page)).toContainText("on curve");
});
