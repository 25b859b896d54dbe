import { Fold } from "../parts/layout.tsx";

const ofNotation = [
  ["4d6kh3", "Keeps the highest three. With kl, the lowest."],
  ["3d6!", "Rolls another die for each 6."],
  ["2d6ro1", "Rerolls a 1 once."],
  ["8d10cs>=8", "Counts the dice that show 8 or more."],
  ["d20 + 5 >= 15", "Asks yes or no."],
] as const;

const ofPrograms = [
  ['output 3d6 + 2 named "hit"', "Shows a roll, under a name."],
  ["BONUS: 5", "Names a number or a die. Names are in capitals."],
  ["d{0, 0, 1, 2}", "A die with your own faces."],
  ["[highest 3 of 4d6]", "Calls a function. Others are lowest, middle, count, explode and maximum of."],
  ["1@2d20", "The highest die. With 2@, the next."],
  ["loop N over {1..5} { output Nd6 }", "Repeats for each number."],
  [
    "function: double N:n { result: 2 * N }",
    "Your own function. With :n it is called for each total, and with :s for each sorted roll.",
  ],
  ["if N >= 10 { … } else { … }", "A choice, on a number and not on a die."],
  ["\\ a note \\", "A comment."],
] as const;

export function Guide({ isNotation }: { isNotation: boolean }) {
  return (
    <Fold title={isNotation ? "How to write a roll" : "How to write a program"}>
      <ul class="guide">
        {(isNotation ? ofNotation : ofPrograms).map(([code, meaning]) => (
          <li key={code}>
            <code>{code}</code> {meaning}
          </li>
        ))}
      </ul>
    </Fold>
  );
}
