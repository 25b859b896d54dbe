"""exodds-dice, as a user runs it."""
import csv
import io
import unittest
from xml.etree import ElementTree

from common import ProgramTest, shell


class DiceProgram(ProgramTest):
    def test_a_formula_is_never_taken_for_an_option_or_a_list(self) -> None:
        for text, plain in (("-d4", "0-d4"), ("'[a] d2 [b]'", "d2"), ("'[[{d4, d4}kh1]]'", "2d4kh"), ("-- -2d4", "0-2d4")):
            for command in ("exodds-dice --format json ", "exodds-dice odds --format json "):
                self.assertEqual(self.output(command + text).split('"tables"')[1], self.output(command + plain).split('"tables"')[1])
        self.assertEqual(self.tables("exodds-dice versus -d2 -1")["result"][1]["probability"], "1/2")

    def test_an_error_shows_the_line_with_a_mark(self) -> None:
        self.write("bad.txt", "output 1\r\n\\ é \\ output 2 +* 3\r\n", "utf-16")
        for command, line, column in (("run bad.txt", "\\ é \\ output 2 +* 3", 16), ("'2d6 + k'", "2d6 + k", 6)):
            done = shell("exodds-dice " + command, self.folder)
            message, shown, mark = done.stderr.splitlines()
            self.assertEqual((done.returncode, done.stdout, shown.strip()), (2, "", line))
            self.assertIn("expected", message)
            self.assertEqual(mark.index("^"), shown.index(line) + column)

    def test_bad_options_get_one_message(self) -> None:
        for command, words in (("2d6r1", "--dialect"), ("d6 --dialect rol20", "'roll20'"), ("d6! --depth -1", "depth"),
                               ("d6 --show most", "at-most"), ("vesus d6 d6", "'versus'"), ("odds", "give an expression"),
                               ("versus d6", "required"), ("run missing.txt", "missing.txt"), ("d6 --dept 3", "'--depth'"),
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
        rows = list(csv.reader(io.StringIO(self.output("exodds-dice d2 d3 --format csv"))))
        self.assertEqual(len({tuple(row[:3]) for row in rows}), len(rows))

    def test_a_chart_says_when_it_leaves_out_long_tails(self) -> None:
        for text, notes in (("d6!", ["From 1 to 32, which leaves out at most 0.01% at each end"]), ("d100", []), ("6d6", [])):
            self.output(f"exodds-dice '{text}' --chart {text}.svg")
            shown = {node.text or "" for node in ElementTree.parse(self.folder / f"{text}.svg").iter() if node.tag.endswith("text")}
            self.assertEqual([line for line in shown if "leaves out" in line], notes)

    def test_names_stay_text(self) -> None:
        self.write("odd.txt", 'output d2 named "=<b>&|" output d3')
        self.assertEqual(self.tables("exodds-dice run odd.txt --chart c.svg")["means"][0]["name"], "=<b>&|")
        self.assertIn("=<b>&|", [node.text for node in ElementTree.parse(self.folder / "c.svg").iter()])
        self.assertNotIn("<b>", self.output("exodds-dice run odd.txt --format markdown"))
        self.assertNotRegex(self.output("exodds-dice run odd.txt --format csv"), r'(^|,)"?=')


if __name__ == "__main__":
    unittest.main()
