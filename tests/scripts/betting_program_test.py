"""exodds-sutda bet, as a user runs it."""
import unittest
from collections import Counter
from fractions import Fraction
from xml.etree import ElementTree

from common import ProgramTest


class BettingProgram(ProgramTest):
    def test_every_holding_has_a_whole_mix(self) -> None:
        for options, holdings in (("", {"": 190, "check half half": 190}), ("--rounds 2 --cap 1", {"half": 20, "half call": 380})):
            totals: Counter[tuple[str, str]] = Counter()
            for row in self.tables("exodds-sutda bet " + options)["strategy"]:
                totals[row["after"], row["cards"]] += Fraction(row["probability"])
            self.assertEqual(set(totals.values()), {1})
            counts = Counter(after for after, _ in totals)
            self.assertEqual({after: counts[after] for after in holdings}, holdings)

    def test_one_spot_is_the_same_as_in_the_whole_strategy(self) -> None:
        whole = [row for row in self.tables("exodds-sutda bet")["strategy"] if (row["cards"], row["after"]) == ("3T 4T", "half")]
        rows = self.tables("exodds-sutda bet '4띠 3t' --after 하프")["strategy"]
        worths = {row["action"]: Fraction(row.pop("worth")) for row in rows}
        self.assertEqual((rows, worths["die"]), (whole, -1))
        self.assertEqual({worths[row["action"]] for row in rows if row["probability"] != "0"}, {max(worths.values())})

    def test_the_text_names_each_hand_once_and_in_order(self) -> None:
        hands = [row["hand"] for row in self.tables("exodds-sutda hands")["hands"]]
        for block in self.output("exodds-sutda bet --sizes half,full").split("\n\n")[2:-1]:
            covered = []
            for line in block.splitlines()[2:]:
                ends = line.strip().split("  ")[0].replace(", ", " to ").split(" to ")
                covered += hands[hands.index(ends[0]):hands.index(ends[-1]) + 1]
            self.assertEqual(covered, hands, block)

    def test_a_toss_up_is_named_where_a_second_move_costs_next_to_nothing(self) -> None:
        counts = set()
        for cards in ("3T 4T", "2T 4T", "2Y 3T", "2Y 8Y", "3G 8G"):
            tables = self.tables(f"exodds-sutda bet {cards} --after half")
            worths = {row["action"]: Fraction(row["worth"]) for row in tables["strategy"]}
            costs = {action: max(worths.values()) - worth for action, worth in worths.items()}
            close = {action: cost for action, cost in costs.items() if cost <= Fraction(1, 100)}
            self.assertEqual({row["action"]: Fraction(row["costs"]) for row in tables.get("toss_up", [])}, close if len(close) > 1 else {})
            counts.add(len(close) > 1)
        self.assertEqual(counts, {False, True})
        self.assertIn("; a toss-up with ", self.output("exodds-sutda bet --after half"))

    def test_all_in_is_marked_and_forced_checks_have_no_table(self) -> None:
        text = self.output("exodds-sutda bet --rounds 2 --stack 4/3")
        self.assertIn("Seat 2 after half, with 1/3 to call and 7/3 in the pot; call is all-in", text)
        self.assertNotIn("after half call", text)

    def test_the_bonus_is_valued_and_paid(self) -> None:
        bonus = self.tables("exodds-sutda odds 10Y 10T --bonus ttaeng=2,gwang-ttaeng=3")["bonus"]
        self.assertEqual([Fraction(row["value"]) for row in bonus], [Fraction(2 * 150, 153), Fraction(3 * 2, 153), Fraction(294, 153)])
        self.assertEqual(self.tables("exodds-sutda table --bonus 38-gwang-ttaeng=5 --players 4")["given_hand"][0]["bonus"], "15")
        seats = self.tables("exodds-sutda showdown '5Y 5T' '1T 2Y' '3T 4Y' --bonus ttaeng=2")["seats"]
        self.assertEqual([row["bonus"] for row in seats], ["4", "-2", "-2"])

    def test_the_first_bet_of_three_cards_has_its_odds(self) -> None:
        wins = {row["cards"]: Fraction(row["win"]) for row in self.tables("exodds-sutda pairs --cards 3")["given_cards"]}
        mean = sum(win for cards, win in wins.items() if {"4Y", "5T"} <= set(cards.split())) / 18
        self.assertEqual(Fraction(self.tables("exodds-sutda odds 4Y 5T --cards 3")["odds"][0]["probability"]), mean)

    def test_the_chart_has_a_bar_for_each_hand(self) -> None:
        self.output("exodds-sutda bet --rules specials --after half --chart mix.svg")
        words = set(ElementTree.parse(self.folder / "mix.svg").getroot().itertext())
        self.assertLessEqual({"7-kkeut", "mangtong (ttaengjabi)", "38-gwang-ttaeng, half: 100.00%"}, words)

    def test_its_printed_settings_load_again(self) -> None:
        printed = self.output("exodds-sutda bet --sizes full,pping --cap 3 --no-check-raise --gusa on --stack 4.5 --bonus 땡=1 --bonus 장땡=2")
        self.write("saved.toml", printed.split("\n\n")[0].split("\n", 1)[1])
        self.assertEqual(self.output("exodds-sutda bet --config saved.toml"), printed)

    def test_bad_input_gets_one_message(self) -> None:
        for options, words in (("--sizes hlaf", "'half'"), ("--sizes ''", "a size"), ("--cap 0", "--cap is 0"), ("--rounds 3", "rounds"),
                               ("--after call", "may play check, half"), ("--after 'half call'", "over"), ("--gap -1", "negative"),
                               ("3G", "2 cards"), ("3G 8G --rounds 2", "1 card"), ("--players 3", "2 players"),
                               ("--sizes half,full --cap 9", "limit"), ("--stack 0.5", "the ante"), ("--bonus ttaeng=-1", "negative"),
                               ("--bonus tteang=1", "nearest is 'ttaeng'")):
            self.assert_refused("exodds-sutda bet " + options, words)


if __name__ == "__main__":
    unittest.main()
