import { defineArea, type AreaProps } from "../area.ts";
import type { Answer } from "../engine/protocol.ts";
import { tableOf } from "../engine/reading.ts";
import { asking, useLatest, useWork, type Work } from "../engine/use-work.ts";
import { blame, budgetCures, type Cure } from "../parts/fault.tsx";
import { Workspace } from "../parts/layout.tsx";
import { Lead } from "../parts/lead.tsx";
import { Report } from "../parts/report.tsx";
import { askedIn, curveCommand, mainCommand } from "./commands.ts";
import { examples } from "./examples.ts";
import { GamePanel } from "./game-panel.tsx";
import { GoalPanel } from "./goal-panel.tsx";
import { KnowledgePanel } from "./knowledge-panel.tsx";
import { ListPanel } from "./list-panel.tsx";
import { useLists, type Listing } from "./listing.ts";
import { useLookUp } from "./look-up/use-look-up.ts";
import { Needed } from "./needed.tsx";
import { LookUpButton, Suggestions } from "./next-steps.tsx";
import { cardDataFile, listFiles, schema, withBestPlay, type Question } from "./question.ts";
import { summarise, summariseRough } from "./summary.ts";
import { useCardFiles } from "./use-card-files.ts";

const fields = [
  ...listFiles,
  cardDataFile,
  "question",
  "game",
  "turn",
  "draw",
  "play",
  "mulligans",
  "then",
  "estimate",
  "budget",
  "group",
  "line",
  "commander",
];
const nothingListed: Listing = { game: "", cards: [], groups: [], copies: new Map(), commanders: [] };

/** The sentence has said yes or no already. */
const needsChart = ({ chart }: Answer) => chart?.kind !== "bars" || chart.labels[0] !== "yes";

/** The answer, and after it the curve by turn. */
function useAnswers(question: Question, listing: Listing | undefined) {
  const command = listing && mainCommand(question, listing);
  const full = useWork(asking(command));
  const isChance = tableOf(useLatest(full.result), "answer") !== undefined;
  const byTurn = command && isChance ? curveCommand(command, question.turn) : undefined;
  // The curve waits its turn, so that it does not slow the answer.
  const curve = useWork(asking(full.result && byTurn));
  const together = (act: "stop" | "restart") => () => [full, curve].forEach((work) => work[act]());
  const work: Work = { ...full, stop: together("stop"), restart: together("restart") };
  return {
    work,
    curve: byTurn && !curve.failure ? { ...curve, status: "working" as const } : undefined,
  };
}

/** It stays while a change of turn or goal is worked on, so that half an answer is not lost. */
function useOpenQuestion(question: Question, work: Work) {
  const { list, secondList, cardData, isPlayed, facts, stages, blanks, commanders, game, isAnySize } =
    question;
  const said = JSON.stringify([
    list,
    secondList,
    cardData,
    isPlayed,
    facts,
    stages,
    blanks,
    commanders,
    game,
    isAnySize,
  ]);
  const last = useLatest(work.status === "working" ? undefined : { said, asked: work.failure?.missing });
  return last?.said === said ? last.asked : undefined;
}

function curesFor({ question, change }: AreaProps<Question>): Record<string, Cure[]> {
  return {
    estimate: question.mayEstimate ? [] : [["Estimate it", () => change({ mayEstimate: true })]],
    play: question.isPlayed ? [] : [["Use best play", () => change(withBestPlay(question))]],
    budget: budgetCures(question.budget, change),
  };
}

function View(props: AreaProps<Question>) {
  const { question } = props;
  const files = useCardFiles(props);
  const { reads, listing } = useLists(question);
  const { work: asked, curve } = useAnswers(question, files.isReading ? undefined : listing);
  const waiting: Work = { ...asked, status: "working", stop: files.stopReading };
  const work =
    reads.find(({ status }) => status !== "done" && status !== "idle") ?? (files.isReading ? waiting : asked);
  const known = { ...props, listing: useLatest(listing) ?? nothingListed };

  const summary =
    listing &&
    (asked.result
      ? summarise(asked.result, question, listing)
      : summariseRough(asked.progress?.rough, question, listing));
  const missing = useOpenQuestion(question, work);
  const lacksCards = reads.some(({ result }) =>
    result?.warnings.some((warning) => warning.startsWith("the card data lacks")),
  );
  const lookUp = useLookUp(question, known.listing, files, lacksCards);
  const hasList = reads[0].status !== "idle" && !reads[0].failure;
  const lookUpButton = lookUp && hasList && <LookUpButton lookUp={lookUp} />;
  const wouldSettle = missing !== undefined && !["game", "commander", "size"].includes(missing.kind);
  return (
    <Workspace
      fault={
        work.failure?.missing
          ? work.failure
          : blame(
              work.failure,
              fields,
              listing && askedIn(question, listing) !== "" ? "question" : listFiles[0],
              curesFor(props),
            )
      }
      lead={
        <Lead
          work={work}
          summary={summary}
          prompt={reads[0].status === "idle" ? "Paste or drop a deck list." : undefined}
        />
      }
      inputs={
        <>
          {missing && listing && (
            <Needed
              key={JSON.stringify([missing, question.isPlayed, question.list])}
              {...known}
              asked={missing}
            >
              {wouldSettle && lookUpButton}
            </Needed>
          )}
          <ListPanel {...props} reads={reads} onEdit={files.refresh}>
            {!wouldSettle && lookUpButton}
            {hasList && <Suggestions {...known} />}
          </ListPanel>
          <GoalPanel {...known} />
          <GamePanel {...known} />
          <KnowledgePanel {...known} files={files} />
        </>
      }
    >
      {!missing && (
        <Report
          work={{ ...asked, status: work.status }}
          warned={reads.flatMap(({ result }) => result?.warnings ?? [])}
          needsChart={needsChart}
        >
          {curve && <Report work={curve} isBrief />}
        </Report>
      )}
    </Workspace>
  );
}

export const decks = defineArea<Question>({
  id: "decks",
  name: "Decks",
  icon: "M10.5 3h8A1.5 1.5 0 0 1 20 4.5v12a1.5 1.5 0 0 1-1.5 1.5h-8A1.5 1.5 0 0 1 9 16.5v-12A1.5 1.5 0 0 1 10.5 3ZM9 6.2 4.6 7.4a1.5 1.5 0 0 0-1 1.8l3 11a1.5 1.5 0 0 0 1.8 1l6.6-1.8",
  schema,
  examples,
  shared: (question) =>
    question.form === "picked" ? { ...question, typed: "" } : { ...question, wants: [] },
  View,
});
