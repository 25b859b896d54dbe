// A question as commands.

import type { Command, Setting } from "../engine/protocol.ts";
import { each, options } from "../engine/settings.ts";
import { cardDataOf, type Listing } from "./listing.ts";
import { commanderGroup, listFiles, spell, type Question, type Stage, type Want } from "./question.ts";

/** Empty if neither the user nor the list has said. */
export function gameOf({ game }: Question, listing: Listing): Question["game"] {
  if (game !== "" || listing.game === "unknown") return game;
  return (["pokemon", "mtg", "commander", "ygo"] as const).find((one) => one === listing.game) ?? "other";
}

export const isMagic = (game: Question["game"]) => game === "mtg" || game === "commander";

export const commandersOf = ({ commanders = [] }: Question, listing: Listing) =>
  listing.commanders.length > 0 ? [] : commanders;

/** With best play and no card data, knowing the Basics alone would leave every evolution a blank. */
export const needsStages = ({ isPlayed, cardData }: Question) => isPlayed && cardData === "";

/** A card that the command has told apart by its printing has that after its name. */
const isListed = (card: string, { cards }: Listing) =>
  cards.some((listed) => card === listed || (card.startsWith(`${listed} `) && /\d$/.test(card)));

export const isComparing = ({ secondList }: Question) => Boolean(secondList?.trim());

const covers = (judged: readonly string[], { cards }: Listing) =>
  cards.every((card) => judged.includes(card));

function stagesInForce(question: Question, listing: Listing): Stage[] {
  const stages = question.stages.filter(({ card }) => listing.cards.includes(card));
  const isComplete = covers(
    stages.map(({ card }) => card),
    listing,
  );
  return isComplete && gameOf(question, listing) === "pokemon"
    ? stages.filter(({ kind }) => kind !== "none")
    : [];
}

/** From the Basic up. A line that runs in a circle is cut, and the command then refuses it. */
function lineOf(card: string, stages: readonly Stage[], above: string[] = []): string[] {
  const { kind, from = "" } = stages.find((stage) => stage.card === card) ?? {};
  if (above.includes(card)) return [card];
  if (kind === "evolves") return [...lineOf(from, stages, [...above, card]), card];
  if (kind === "skips") return [from, `Stage 1 of ${from}`, card];
  return kind === "alone" ? [`Basic of ${card}`, card] : [card];
}

/** One for each last stage. A circle has none, so each of its cards gives a line. */
function linesOf(stages: readonly Stage[]): string[] {
  const lines = stages
    .filter(({ card }) => !stages.some(({ from }) => from === card))
    .map(({ card }) => lineOf(card, stages));
  const circling = stages.filter(({ card }) => !lines.some((line) => line.includes(card)));
  return [...lines, ...circling.map(({ card }) => lineOf(card, stages))].map((line) => line.join(">"));
}

/** The groups that the user made or was asked about. */
export function groupsInForce(question: Question, listing: Listing): Question["groups"] {
  const stages = stagesInForce(question, listing);
  const facts = question.facts.filter(
    ({ group, judged }) =>
      covers(judged, listing) && !(group === "basic" && (needsStages(question) || stages.length > 0)),
  );
  const basics = stages.filter(({ kind }) => kind === "basic");
  const byStage = Object.entries(stages.length > 0 ? { basic: basics, pokemon: stages } : {}).map(
    ([name, those]) => ({ name, members: those.map(({ card }) => card) }),
  );
  return [...byStage, ...facts.map(({ group, members }) => ({ name: group, members })), ...question.groups]
    .map(({ name, members }) => ({
      name: name.trim(),
      members: members.filter((card) => isListed(card, listing)),
    }))
    .filter(({ name }) => name !== "");
}

export function groupNames(question: Question, listing: Listing): string[] {
  const own = groupsInForce(question, listing).filter(({ members }) => members.length > 0);
  // The page asks which cards these are, if the list does not say.
  const game = gameOf(question, listing);
  const usual = game === "pokemon" ? ["basic"] : isMagic(game) ? ["land"] : [];
  const outside = game === "commander" ? [commanderGroup] : [];
  return [...new Set([...outside, ...own.map(({ name }) => name), ...listing.groups, ...usual])];
}

/** A want of a card from an earlier list waits to be picked again. */
export function wantsInForce(question: Question, listing: Listing): Want[] {
  const names = [...listing.cards, ...groupNames(question, listing)];
  return question.wants.filter(({ card }) => names.includes(card));
}

/** With nothing known of the Basics, an overview is still exact for the cards before any mulligan. */
export function keepsEveryHand(question: Question, listing: Listing): boolean {
  const knowsBasics =
    question.cardData !== "" || groupsInForce(question, listing).some(({ name }) => name === "basic");
  return gameOf(question, listing) === "pokemon" && !knowsBasics && askedIn(question, listing) === "";
}

export function askedIn(question: Question, listing: Listing): string {
  const { form, typed, join } = question;
  if (form !== "typed") return spell(wantsInForce(question, listing), join);
  return typed.trim() === "" ? "" : typed;
}

function setUp(question: Question, listing: Listing, isAsked: boolean): Setting[] {
  const game = gameOf(question, listing);
  if (game === "") return [];
  if (game === "other") return options({ draw: question.draw });
  const takesMulligans = isAsked && question.mulligans > 0 && isMagic(game);
  return options({
    game,
    turn: question.turn,
    second: question.isSecond && game !== "commander",
    play: question.isPlayed && isAsked,
    "no-mulligan": keepsEveryHand(question, listing),
    "best-mulligan": takesMulligans,
    mulligans: takesMulligans && question.mulligans,
  });
}

/** With nothing asked yet, an overview of the first list. Changed counts are compared with the list's own. */
export function mainCommand(question: Question, listing: Listing): Command {
  const asked = askedIn(question, listing);
  const isAsked = asked !== "";
  const counts = question.counts.filter(([card]) => listing.cards.includes(card));
  const hasSecond = isAsked && isComparing(question);
  const swaps = isAsked && !hasSecond && question.showsSwaps;
  const compares = hasSecond || (isAsked && !swaps && counts.length > 0);
  const lists: Record<string, string> = { [listFiles[0]]: question.list };
  if (hasSecond) lists[listFiles[1]] = question.secondList ?? "";
  const named = `basic ${asked} ${question.steps}`.toLowerCase();
  const groups = groupsInForce(question, listing).filter(
    ({ name }) => question.isPlayed || named.includes(name.toLowerCase()),
  );
  const data = cardDataOf(question);
  return {
    program: "deck",
    command: compares ? "compare" : swaps ? "swaps" : "ask",
    given: [
      ...each("--list", compares && !hasSecond ? [listFiles[0], listFiles[0]] : Object.keys(lists)),
      ...data.given,
      ...each("--commander", commandersOf(question, listing)),
      ...each(
        "--blank",
        question.blanks?.filter((card) => question.isPlayed && isListed(card, listing)) ?? [],
      ),
      ...each("--line", linesOf(stagesInForce(question, listing))),
      ...each(
        "--group",
        groups.map(({ name, members }) => `${name}=${members.join(";")}`),
      ),
      ...each(
        compares ? "--set-first" : "--set",
        counts.map(([card, copies]) => `${card}=${copies}`),
      ),
      ...setUp(question, listing, isAsked),
      ...options({
        // Half of a swap changes the size, which the answer then gives.
        "any-size": question.isAnySize === true || (counts.length > 0 && !hasSecond),
        then: question.steps,
        estimate: question.mayEstimate && isAsked,
        budget: question.budget,
      }),
      ...each("question", isAsked ? [asked] : []),
    ],
    files: { ...lists, ...data.files },
  };
}

const has = ({ given }: Command, option: string) => given.some(([name]) => name === option);

/** The same by turn, where that is as quick as one turn is. */
export function curveCommand(main: Command, turn: number): Command | undefined {
  const isPlain = !["--play", "--estimate", "--then", "--best-mulligan"].some((option) => has(main, option));
  if (main.command !== "ask" || !has(main, "question") || !has(main, "--turn") || !isPlain) return undefined;
  const turns = `0..${Math.max(turn + 2, 6)}`;
  return { ...main, given: main.given.map(([name, value]) => [name, name === "--turn" ? turns : value]) };
}
