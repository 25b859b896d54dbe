"""What the programs read and write: encodings, saved options and charts."""
import os
import re
import unittest

from common import ProgramTest

ONE_OF_FOUR = "exodds-deck ask a --config saved.toml"


class Charts(ProgramTest):
    def test_only_an_earlier_chart_is_overwritten(self) -> None:
        self.write("notes.svg", "<html><svg></svg></html>")
        self.write("locked.svg", "<svg/>")
        self.write("empty.toml", "")
        (self.folder / "locked.svg").chmod(0o444)
        (self.folder / "soft.svg").symlink_to("burn.txt")
        os.link(self.folder / "empty.toml", self.folder / "hard.svg")
        before = {path: path.read_bytes() for path in self.folder.iterdir() if path.is_file()}
        for target, why in (("burn.txt", "burn.txt"), (f"../{self.folder.name}/./burn.txt", "burn.txt"), ("soft.svg", "soft.svg"),
                            ("hard.svg", "is an input"), ("notes.svg", "not an SVG"), ("locked.svg", "read-only")):
            self.assert_refused(f"exodds-deck ask --list burn.txt --config empty.toml --chart {target}", why)
        self.assertEqual({path: path.read_bytes() for path in self.folder.iterdir() if path.is_file()}, before)
        self.write("old.svg", '<?xml version="1.0"?>\n<!-- a > b -->\n<svg/>')
        self.output("exodds-deck --chart old.svg")
        self.assertIn("copies drawn", (self.folder / "old.svg").read_text("utf-8"))

    def test_a_failed_write_is_an_error_and_leaves_the_old_file(self) -> None:
        self.write("old.svg", "<svg/>")
        before = sorted(self.folder.iterdir())
        self.assert_refused("ulimit -f 1; exodds-sutda --chart old.svg", "cannot write old.svg")
        self.assertEqual(((self.folder / "old.svg").read_text(), sorted(self.folder.iterdir())), ("<svg/>", before))
        self.assert_refused("exodds-deck >&-", "standard output")


class Encodings(ProgramTest):
    def test_a_named_encoding_reads_as_utf8_does(self) -> None:
        for encoding, first, second in (("cp949", "준호", "진호"), ("cp932", "ソラ", "ゾロ"), ("cp1251", "Ёж", "Уж"), ("utf-16", "Ł", "L")):
            log = "player,dice\n" + f"{first},456\n{second},125\n" * 1500
            self.write("clean.csv", log)
            self.write("saved.csv", log, encoding)
            answer = self.answer(f"exodds-chinchirorin check saved.csv --encoding {encoding}")
            self.assertEqual((answer["tables"], answer["warnings"]), (self.tables("exodds-chinchirorin check clean.csv"), []))

    def test_a_guess_names_the_option(self) -> None:
        self.write("log.csv", "player,dice\n준호,456\n진호,125\n", "cp949")
        answer = self.answer("exodds-chinchirorin check log.csv")
        self.assertEqual(len(answer["tables"]["players"]), 2)
        self.assertIn("--encoding", answer["warnings"][0])
        self.write("games.csv", "hand,result\n알리,승\n", "cp949")
        self.assert_refused("exodds-sutda check games.csv", "--encoding")
        self.assert_refused("exodds-chinchirorin check log.csv --encoding utf-8", "line 2: this is not valid utf-8")
        self.assert_refused("exodds-chinchirorin check log.csv --encoding klingon", "'klingon' is not known")

    def test_a_long_log_has_bounds_and_says_so(self) -> None:
        self.write("long.csv", "player,dice\n" + ("A,125\n" * 7 + "A,445\nB,456\n") * 50_000)
        answer = self.answer("exodds-chinchirorin check long.csv")
        self.assertEqual([(row["throws"], row["verdict"]) for row in answer["tables"]["players"]],
                         [(400_000, "no evidence"), (50_000, "looks loaded")])
        self.assertIn("upper bound", answer["warnings"][0])


class SavedOptions(ProgramTest):
    def test_toml_reads_as_its_specification_says(self) -> None:
        direct = self.tables("exodds-deck ask a --size 60 --card a=4 --draw 11")
        for rest in ('card = "a=4"\nthen = "draw 1 # one\\ndraw 3"', "card = [\n  'a=4', # kept\n]\nthen = '''\ndraw 1\ndraw 3\n'''",
                     'card = "\\u0061=4"\n[ask]\ndraw = 1_1\n[list]\ndraw = 1', 'ask = { card = ["a=4"], draw = 0xB }'):
            self.write("saved.toml", f"size = 60\ndraw = 7\n{rest}\n")
            answer = self.answer(ONE_OF_FOUR)
            self.assertEqual((answer["tables"], answer["warnings"]), (direct, []))
        for written, exact in (("0.100_000_001", "100000001/1000000000"), ("2.5e-2", "1/40")):
            self.write("saved.toml", f"# é\nspill = {written} # é\n")
            self.assertEqual(self.answer("exodds-chinchirorin rules --config saved.toml")["assumptions"]["spill"], exact)
        self.write("saved.toml", 'size = 60\ndraw = 7\ncard = "a=4\n')
        self.assert_refused(ONE_OF_FOUR, "saved.toml: line 3")
        self.write("saved.toml", "[é]\nsize = 60\n")
        self.assert_refused(ONE_OF_FOUR, "saved.toml: line 1")
        self.write("saved.toml", "[" + "a." * 5000 + "a]\nsize = 60\n")
        self.assert_refused(ONE_OF_FOUR, "not of the form")

    def test_files_that_only_release_1_0_took_still_open(self) -> None:
        self.write("saved.toml", "; by hand\nsize = 60\ncard = a=4\ncard = b=2\ngame = mtg\nturn = 1\nsecond\n")
        answer = self.answer(ONE_OF_FOUR)
        self.assertEqual(answer["tables"], self.tables("exodds-deck ask a --size 60 --card a=4 --draw 8"))
        self.assertIn("not valid TOML", answer["warnings"][0])

    def test_letters_outside_quotes_are_read_a_line_at_a_time(self) -> None:
        for name in ("é", "Ж", "あ"):
            self.write("saved.toml", f"size = 60\ndraw = 7\ncard = a=4\ncard = {name}=2\n")
            self.assertEqual(self.tables(ONE_OF_FOUR), self.tables("exodds-deck ask a --size 60 --card a=4 --draw 7"))

    def test_false_turns_a_flag_off(self) -> None:
        seven = self.tables("exodds-deck ask a --size 60 --card a=4 --draw 7")
        for saved, given in (("true", "--second=false"), ("false", ""), ("false", "--no-mulligan=false")):
            self.write("saved.toml", f'size = 60\ncard = "a=4"\ngame = "mtg"\nturn = 1\nsecond = {saved}\n')
            self.assertEqual(self.tables(f"{ONE_OF_FOUR} {given}"), seven)

    def test_the_preset_comes_first_then_the_file_then_the_command_line(self) -> None:
        self.write("saved.toml", 'rules = "kaiji"\npay = "111=3,456=7"\n')
        in_force = self.answer("exodds-chinchirorin rules --config saved.toml --pay-win 111=10")["assumptions"]
        self.assertEqual((in_force["pay-win"], in_force["pay-loss"]), ("all=1,111=10,triple=3,456=7", "all=1,111=3,456=7,123=2"))
        self.write("saved.toml", self.output("exodds-chinchirorin rules --rules ceelo"))
        answer = self.answer("exodds-chinchirorin round --config saved.toml --rules kaiji")
        self.assertEqual(answer["assumptions"]["rules"], "ceelo")
        self.assertIn("change these rules of kaiji", answer["warnings"][0])

    def test_groups_merge_by_name(self) -> None:
        self.write("saved.toml", 'size = 60\ndraw = 7\ncard = ["x=1", "y=2", "z=1"]\ngroup = ["b=x", "a=b;z"]\n')
        four = self.tables("exodds-deck ask a --size 60 --card a=4 --draw 7")
        for groups in ("--group 'b=x;y'", "--group 'b=b;y'", "--group 'a=b;y;z'", "--group c=y --group 'b=c;x'"):
            self.assertEqual(self.tables(f"{ONE_OF_FOUR} {groups}"), four, groups)

    def test_printed_settings_repeat_the_answer(self) -> None:
        for command, options in (("exodds-chinchirorin pot", "--seat fair --seat 1,1,1,1,1,2 --seat 456 --ties split"),
                                 ("exodds-chinchirorin round", "--player fair@2 --player 456"),
                                 ("exodds-chinchirorin ruin", "--bankroll 2 --goal 5 --rounds 3"),
                                 ("exodds-chinchirorin check throws.csv", "--by stake"),
                                 ("exodds-sutda odds 4Y 5T", "--players 3 --shown 8Y --shown 1G --dead 3G")):
            self.write("saved.toml", "\n".join(re.findall(r'^  \S+ = ".*', self.output(f"{command} {options}"), flags=re.M)))
            self.assertEqual(self.tables(f"{command} --config saved.toml"), self.tables(f"{command} {options}"))


if __name__ == "__main__":
    unittest.main()
