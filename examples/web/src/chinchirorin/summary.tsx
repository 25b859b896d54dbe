import type { Answer, Cell } from "../engine/protocol.ts";
import { assumed, cellAt, columnOf, listed, spoken, tableOf } from "../engine/reading.ts";
import type { Summary } from "../parts/lead.tsx";
import { Dice, hands } from "./hands.tsx";

const percent = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 3 });
const exactly = (cell: Cell, sentence: string): Summary => ({
  figure: cell.text,
  sentence,
  detail: cell.fraction,
  mark: "Exact",
});

function ofRound(answer: Answer): Summary {
  const mean = cellAt(tableOf(answer, "player_moments"), "mean");
  const gain = mean.value ?? 0;
  const [win, lose] = [
    cellAt(tableOf(answer, "player_odds"), "win"),
    cellAt(tableOf(answer, "player_odds"), "lose"),
  ];
  const [size, way] = [percent.format(Math.abs(gain)), gain < 0 ? "lost" : "won"];
  const bankers = assumed(answer, "banker-dice");
  if (bankers !== "fair") {
    const dice = bankers === "456" ? "dice that show only 4, 5 and 6" : "the banker's weighted dice";
    const sentence = `is your chance of losing a round against ${dice}. You win ${win.text}. On average, ${size} of your stake is ${way} each round.`;
    return { ...exactly(lose, sentence), picture: bankers === "456" && <Dice faces={[4, 5, 6]} /> };
  }
  const edge =
    gain === 0
      ? "is the edge: neither side gains on average."
      : `of your stake is ${way} each round, on average.`;
  return {
    ...exactly(mean, `${edge} You win ${win.text} of rounds, and lose ${lose.text}.`),
    figure: size,
    detail: mean.fraction?.replace("-", ""),
  };
}

function ofHands(answer: Answer): Summary {
  const table = tableOf(answer, "hands");
  const [{ text: id }, chance] = [cellAt(table, 0, "hand"), cellAt(table, 0, "probability")];
  const best = hands.get(id);
  const name = best ? `${best.english} ${best.japanese}` : id;
  return {
    ...exactly(chance, `of your turns end in the strongest hand, ${name}.`),
    picture: best && <Dice faces={best.faces} />,
  };
}

function ofBankroll(answer: Answer): Summary {
  const [start = "", goal = ""] = ["bankroll", "goal"].map((name) => assumed(answer, name));
  const rounds = spoken(cellAt(tableOf(answer, "length"), 0)).replace(/(\.\d)\d+$/, "$1");
  const sentence = `is the chance of losing all ${start} stakes before you reach ${goal}. It takes about ${rounds} rounds on average.`;
  return exactly(cellAt(tableOf(answer, "ends"), "ruin"), sentence);
}

function ofLog(answer: Answer): Summary {
  const players = tableOf(answer, "players");
  const accused = columnOf(players, "player").filter(
    (_name, row) => cellAt(players, row, "verdict").text === "looks loaded",
  );
  if (accused.length === 0)
    return { figure: "No evidence", sentence: "Nobody's dice look loaded. A short log proves little." };
  const names = accused.map(({ text }) => text);
  return {
    figure: "Looks loaded",
    sentence: names.length === 1 ? answer.notes[0] : `The dice of ${listed(names)} look loaded.`,
  };
}

export function summarise(answer: Answer): Summary {
  const seats = tableOf(answer, "seats");
  if (seats) return exactly(cellAt(seats, 0, "share"), "is your share of the pot, against one other player.");
  if (tableOf(answer, "hands")) return ofHands(answer);
  if (tableOf(answer, "ends")) return ofBankroll(answer);
  return tableOf(answer, "players") ? ofLog(answer) : ofRound(answer);
}
