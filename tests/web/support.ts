import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { siteUrl } from "./site.ts";

/** Every test also fails on an uncaught error, or on a request that leaves the site. */
export const test = base.extend<{ standIn: string | undefined }>({
  standIn: [undefined, { option: true }],
  page: async ({ page, context, standIn }, run) => {
    const faults: string[] = [];
    page.on("pageerror", (problem) => faults.push(problem.message));
    page.on("console", (said) => said.text().includes("Content Security Policy") && faults.push(said.text()));
    context.on("request", (request) => {
      const url = request.url().replace(/^blob:.*|^data:.*/, siteUrl);
      if (!url.startsWith(siteUrl) && !url.startsWith(standIn ?? siteUrl)) faults.push(url);
    });
    await run(page);
    expect(faults).toEqual([]);
  },
});

/** The answer's sentence, only while it is current. */
export const answer = (page: Page) => page.locator(".lead .summary:not(.stale)");
export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const unfold = (page: Page, title: string) =>
  page.locator("summary", { hasText: title }).first().click();

export async function open(page: Page, area: string, example?: string) {
  await page.goto(`#v1/${area}`);
  await expect(answer(page)).toBeVisible();
  if (example) await button(page, example).click();
}

export async function ask(page: Page, list: string, card: string) {
  await field(page, "Deck list").fill(list);
  await pick(page, card);
}

/** A new list has no question, so a row is added if there is none. */
export async function pick(page: Page, card: string) {
  if (!(await field(page, "Card 1").isVisible())) await button(page, "Add a card").click();
  await field(page, "Card 1").selectOption(card);
}

export async function setTurn(page: Page, turn: number) {
  await field(page, "A turn").check();
  await field(page, "Turn").fill(String(turn));
}

export async function askForLands(page: Page) {
  await pick(page, "land");
  await field(page, "Card 1: copies").fill("3");
  await setTurn(page, 3);
}

export async function downloadedBy(page: Page, control: Locator): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await download.path());
}

export async function drop(target: Locator, name: string, bytes: Buffer) {
  const dataTransfer = await target.page().evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...bytes]] as const,
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

export const copied = (page: Page) => page.evaluate(() => navigator.clipboard.readText());
