"""exodds-dice, as a user runs it."""
import csv
import io
import json
import unittest
from fractions import Fraction
from xml.etree import ElementTree

from common import ProgramTest, shell


class DiceProgram(ProgramTest):
    def test_a_formula_is_never_taken_for_an_option_or_a_list(self) -> None:
        for text, plain in (("-d4", "0-d4"), ("'[a] d2 [b]'", "d2"), ("'[[{d4, d4}kh1]]'", "2d4kh"), ("-- -2d4", "0-2d4")):
            for command in ("exodds-dice --format json ", "exodds-dice odds --format json "):
                self.assertEqual(json.loads(self.output(command + text))["tables"], json.loads(self.output(command + plain))["tables"])
        self.assertEqual(self.tables("exodds-dice versus -d2 -1")["result"][1]["probability"], "1/2")

    def test_an_error_shows_the_line_with_a_mark(self) -> None:
        self.write("bad.txt", "output 1\r\n\\ é \\ output 2 +* 3\r\n", "utf-16")
        for command, cause, line, column in (("run bad.txt", "expected", "\\ é \\ output 2 +* 3", 16), ("'2d6 + k'", "expected", "2d6 + k", 6),
                                             ("'6/(A)d6 + d(A)' --vary A=0..1", "with A = 0: .*divides by zero", "6/(A)d6 + d(A)", 2),
                                             ("run attack.txt --vary AC=1..2", "with AC = 1: .*cannot be varied", "loop AC over {12, 15, 18} {", 13)):
            done = shell("exodds-dice " + command, self.folder)
            message, shown, mark = done.stderr.splitlines()
            self.assertEqual((done.returncode, done.stdout, shown.strip()), (2, "", line))
            self.assertRegex(message, cause)
            self.assertEqual(mark.index("^"), shown.index(line) + column)

    def test_bad_options_get_one_message(self) -> None:
        for command, words in (("2d6r1", "--dialect"), ("d6 --dialect rol20", "'roll20'"), ("d6! --depth -1", "depth"),
                               ("d6 --show most", "at-most"), ("vesus d6 d6", "'versus'"), ("odds", "give an expression"),
                               ("versus d6", "required"), ("run missing.txt", "missing.txt"), ("d6 --dept 3", "'--depth'"),
                               ("d20 --vary AC=1..2", "'AC' is not in"), ("d20+A --vary A=1..1001", "limit of 1000"), ("d20+A --vary A=2..1", "backwards"),
                               ("d20+A --vary A", "AC=10..20"), ("A+B --vary A=1..101 --vary B=1..100", "limit"), ("d20+A --vary A=1..2 --vary a=3", "twice"),
                               ("d20+A --vary A=1..2 --transpose", "--transpose"), ("d2 --names 1=a,2=b", "0=miss;1=hit"), ("d2 --names 'x=a'", "--names"),
                               ("d2 --names '1=a;1=b'", "twice"), ("d6 --names '3..=a;..3=b'", "twice"), ("d6 --names 3..2=a", "backwards"),
                               ("'d6! > d6!' --exact", "--exact"),
                               ("attack.txt", "'run FILE'"), ("'output 3d6'", "'run FILE'")):
            self.assert_refused("exodds-dice " + command, words)

    def test_a_program_reads_alike_however_it_was_saved(self) -> None:
        source = (self.folder / "attack.txt").read_text("utf-8").replace("AC [AC]", "Rüstung [AC]")
        self.write("clean.txt", source)
        expected = self.tables("exodds-dice run - < clean.txt")
        self.assertEqual(expected["means"][0], {"number": 1, "name": "Rüstung 12", "mean": "219/40"})
        for text, encoding in ((source.replace("\n", "\r\n"), "utf-16"), (source.replace("\n", "\r"), "utf-8"),
                               (source.replace("  ", "\u00a0\u00a0"), "utf-8-sig")):
            self.write("saved.txt", text, encoding)
            self.assertEqual(self.tables("exodds-dice run saved.txt"), expected)

    def test_several_expressions_have_the_rows_of_each(self) -> None:
        both = self.tables("exodds-dice d2 'd2 + 2'")["outcomes"]
        alone = [{"expression": text, **row} for text in ("d2", "d2 + 2") for row in self.tables(f"exodds-dice '{text}'")["outcomes"]]
        self.assertEqual(both, alone)
        self.assertRegex(self.output("exodds-dice d2 d2+2 --show at-least"), r"\n +2 +50.00% +1/2 +100.00%")
        rows = [row for row in csv.reader(io.StringIO(self.output("exodds-dice d2 d3 --format csv"))) if row[0] != "notes"]
        self.assertEqual(len({tuple(row[:3]) for row in rows}), len(rows))

    def test_endless_dice_end_in_one_row_and_a_proven_figure_says_so(self) -> None:
        rows = self.tables("exodds-dice d6!")["outcomes"]
        self.assertEqual((rows[-1]["outcome"], sum(Fraction(row["exactly"]) for row in rows)), ("47 or more", 1))
        self.assertEqual(self.tables("exodds-dice 'd6! - d6!'")["outcomes"][0]["at_least"], "1")
        page = json.loads(self.output("exodds-dice versus d6! d6! --format json"))
        self.assertEqual(page["tables"]["result"][1], {"result": "draw", "probability": "0.142857142857143"})
        self.assertIn("proven but not exact", page["notes"][-1])
        self.assertRegex(self.output("exodds-dice versus d6! d6!"), r"draw +~14.29% +~0.142857142857143")
        self.assertIn("result,draw,probability,,,0.142857142857143,proven", self.output("exodds-dice versus d6! d6! --format csv"))
        self.assertNotIn("proven", self.output("exodds-dice d6! --exact --summary"))

    def test_a_designers_tables(self) -> None:
        self.assertEqual(self.tables("exodds-dice 'd20 + B >= DC' --vary B=1..2 --vary DC=10,15")["varied"][-1], {"B": 2, "DC": 15, "probability": "2/5"})
        self.assertEqual(self.tables("exodds-dice Nd2 --vary N=4")["varied"], [{"N": 4, "mean": "6", "deviation": "1"}])
        self.assertEqual(self.tables("exodds-dice versus d2+N d2 --vary N=1")["varied"][0], {"N": 1, "result": "win", "probability": "3/4"})
        self.assertEqual(self.tables("exodds-dice d6! --summary"), {"summaries": [
            {"expression": "d6!", "mean": "21/5", "deviation": "3.26190128606002", "least": 1, "median": 3, "most": "no limit"}]})
        self.write("two.txt", 'output d2 - N named "outcome" output d3 - 1 named "outcome"')
        self.assertEqual(self.tables("exodds-dice run two.txt --vary N=1")["varied"][0]["mean"], "1/2")
        self.write("two.txt", 'output d2 - 1 named "outcome" output d3 - 1 named "outcome"')
        self.assertEqual(self.tables("exodds-dice run two.txt --transpose --names '0=miss; 2=critical'")["transposed"][-1],
                         {"outcome": 2, "label": "critical", "outcome_#1": "0", "outcome_#2": "1/3"})

    def test_a_word_may_name_a_range(self) -> None:
        words = "--names '10..=strong;..6=miss;7..9=weak'"
        found = self.tables(f"exodds-dice 2d6+1 {words} --chart c.svg")
        self.assertEqual(found["named"], [{"expression": "2d6+1", "miss": "5/18", "weak": "4/9", "strong": "5/18"}])
        self.assertEqual([row["label"] for row in found["outcomes"]], ["miss"] * 4 + ["weak"] * 3 + ["strong"] * 4)
        self.assertEqual([(row["result"], row["probability"]) for row in self.tables(f"exodds-dice 2d6+M --vary M=0 {words}")["varied"]],
                         [("miss", "5/12"), ("weak", "5/12"), ("strong", "1/6")])
        self.assertEqual(self.tables(f"exodds-dice d6! {words}")["named"], [{"expression": "d6!", "miss": "5/6", "weak": "1/12", "strong": "1/12"}])
        weak = self.tables("exodds-dice 'd2! - d2!' --names=-1..1=near")["named"][0]["near"]
        self.assertAlmostEqual(float(weak), 1 / 3, places=12)  # both are odd, so only a tie is near

    def test_many_outputs_with_names_draw_each_word_and_no_mean(self) -> None:
        self.write("many.txt", 'loop N over {1..9} { output Nd6 > 20 named "[N] dice" }')
        self.output("exodds-dice run many.txt --names '0=miss;1=hit' --chart c.svg")
        shown = {node.text for node in ElementTree.parse(self.folder / "c.svg").iter()}
        self.assertEqual(shown & {"miss", "hit", "mean"}, {"miss", "hit"})

    def test_many_outputs_lead_with_their_summary_and_draw_their_means(self) -> None:
        for loops, name, drawn in (("{1..13}", "AC [A]", "AC [X]"), ("{1..21} { loop B over {1..21}", "[A] to [B]", "The mean of [X] to [Y]")):
            self.write("many.txt", f'loop A over {loops} {{ output d20 >= A named "{name}" }}' + "}" * (loops.count("loop")))
            self.assertEqual(list(self.tables("exodds-dice run many.txt --chart c.svg")), ["summaries", "outputs", "means"])
            self.assertIn(drawn, [node.text for node in ElementTree.parse(self.folder / "c.svg").iter()])

    def test_each_output_says_how_much_of_it_was_cut(self) -> None:
        self.write("cut.txt", "output [explode d2] output d2")
        self.assertEqual([row["cut_at_most"] for row in self.tables("exodds-dice run cut.txt")["means"]], ["1/8", "0"])
        self.assertIn("output 1 (a depth cuts off up to 12.5% of its chance)", self.output("exodds-dice run cut.txt"))

    def test_a_chart_says_when_it_leaves_out_long_tails(self) -> None:
        for text, notes in (("d6!", ["From 1 to 32, which leaves out at most 0.01% at each end"]), ("d100", []), ("6d6", [])):
            self.output(f"exodds-dice '{text}' --chart {text}.svg")
            shown = {node.text or "" for node in ElementTree.parse(self.folder / f"{text}.svg").iter() if node.tag.endswith("text")}
            self.assertEqual([line for line in shown if "leaves out" in line], notes)

    def test_names_stay_text(self) -> None:
        self.write("odd.txt", 'output d2 named "=<b>&|" output d3')
        self.output("exodds-dice d2 --names '1=<i>&' --chart c.svg")
        self.assertIn("<i>&", [node.text for node in ElementTree.parse(self.folder / "c.svg").iter()])
        self.assertEqual(self.tables("exodds-dice run odd.txt --chart c.svg")["means"][0]["name"], "=<b>&|")
        self.assertIn("=<b>&|", [node.text for node in ElementTree.parse(self.folder / "c.svg").iter()])
        self.assertNotIn("<b>", self.output("exodds-dice run odd.txt --format markdown"))
        self.assertNotRegex(self.output("exodds-dice run odd.txt --format csv"), r'(^|,)"?=')


if __name__ == "__main__":
    unittest.main()
