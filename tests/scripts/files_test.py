"""What the programs read and write: encodings, saved options and charts."""
import gzip
import os
import re
import unittest
from itertools import product

from common import ProgramTest

ONE_OF_FOUR = "exodds-deck ask a --config saved.toml"


class Charts(ProgramTest):
    def test_only_an_earlier_chart_is_overwritten(self) -> None:
        self.write("notes.svg", "<html><svg></svg></html>")
        self.write("logo.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="760"><circle r="9"/></svg>')
        self.output("exodds-deck --chart locked.svg")
        self.write("empty.toml", "")
        (self.folder / "locked.svg").chmod(0o444)
        (self.folder / "soft.svg").symlink_to("burn.txt")
        os.link(self.folder / "empty.toml", self.folder / "hard.svg")
        before = {path: path.read_bytes() for path in self.folder.iterdir() if path.is_file()}
        for target, why in (("burn.txt", "burn.txt"), (f"../{self.folder.name}/./burn.txt", "burn.txt"), ("soft.svg", "soft.svg"),
                            ("hard.svg", "is an input"), ("notes.svg", "not a chart"), ("logo.svg", "not a chart"),
                            ("locked.svg", "read-only")):
            self.assert_refused(f"exodds-deck ask --list burn.txt --config empty.toml --chart {target}", why)
        self.assertEqual({path: path.read_bytes() for path in self.folder.iterdir() if path.is_file()}, before)
        self.output("exodds-sutda --chart old.svg")
        self.output("exodds-deck --chart old.svg")
        self.assertIn("copies drawn", (self.folder / "old.svg").read_text("utf-8"))

    def test_a_failed_write_is_an_error_and_leaves_the_old_file(self) -> None:
        self.output("exodds-deck --chart old.svg")
        before = ((self.folder / "old.svg").read_bytes(), sorted(self.folder.iterdir()))
        self.assert_refused("ulimit -f 1; exodds-sutda --chart old.svg", "cannot write old.svg")
        self.assertEqual(((self.folder / "old.svg").read_bytes(), sorted(self.folder.iterdir())), before)
        self.assert_refused("exodds-deck >&-", "standard output")


class Encodings(ProgramTest):
    def test_a_named_encoding_reads_as_utf8_does(self) -> None:
        for encoding, first, second in (("cp949", "준호", "진호"), ("cp932", "ソラ", "ゾロ"), ("cp1251", "Ёж", "Уж"), ("utf-16", "Ł", "L")):
            log = "player,dice\n" + f"{first},456\n{second},125\n" * 1500
            self.write("clean.csv", log)
            self.write("saved.csv", log, encoding)
            answer = self.answer(f"exodds-chinchirorin check saved.csv --encoding {encoding}")
            self.assertEqual((answer["tables"], answer["warnings"]), (self.tables("exodds-chinchirorin check clean.csv"), []))

    def test_no_encoding_is_guessed(self) -> None:
        for encoding in ("cp1252", "utf-16-le"):
            self.write("list.txt", "4 Pokégear\n56 Island\n", encoding)
            self.assert_refused("exodds-deck list list.txt", "--encoding")
        self.write("log.csv", "player,dice\n준호,456\n진호,125\n", "cp949")
        self.assert_refused("exodds-chinchirorin check log.csv", "line 2: this is not UTF-8 text; name its encoding with --encoding")
        self.write("games.csv", "hand,result\n알리,승\n", "cp949")
        self.assert_refused("exodds-sutda check games.csv", "--encoding")
        self.assert_refused("exodds-chinchirorin check log.csv --encoding utf-8", "line 2: this is not valid utf-8")
        self.assert_refused("exodds-chinchirorin check log.csv --encoding klingon", "'klingon' is not known")

    def test_gzip_is_unpacked_and_a_damaged_file_is_refused(self) -> None:
        packed = gzip.compress((self.folder / "scryfall.json").read_bytes())
        (self.folder / "bulk").mkdir()
        (self.folder / "bulk/cards.jsonl.gz").write_bytes(packed)
        self.write("opt.txt", "20 Izzet Guildgate\n40 Opt\n")
        ask = "exodds-deck ask --list opt.txt 'land >= 2' --card-data "
        for name in ("bulk/cards.jsonl.gz", "bulk", "- < bulk/cards.jsonl.gz"):
            self.assertEqual(self.tables(ask + name), self.tables(ask + "scryfall.json"))
        for damaged in (packed[:-20], packed[:-8] + bytes(8)):
            (self.folder / "bad.gz").write_bytes(damaged)
            self.assert_refused(ask + "bad.gz", "bad.gz: this gzip file is cut short or damaged")

    def test_a_long_log_has_bounds_and_says_so(self) -> None:
        self.write("long.csv", "player,dice\n" + "".join(f"A,{a}{b}{c}\n" for a, b, c in product("123456", repeat=3)) * 2000 + "B,456\n" * 50_000)
        answer = self.answer("exodds-chinchirorin check long.csv")
        self.assertEqual([(row["throws"], row["verdict"]) for row in answer["tables"]["players"]],
                         [(432_000, "no evidence"), (50_000, "looks loaded")])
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
        self.assert_refused(ONE_OF_FOUR, "saved.toml")

    def test_what_is_not_toml_is_refused_with_its_line(self) -> None:
        for fault in ("; by hand", "card = a=4", "size = 40", "second", "card = é=2", "card = あ"):
            self.write("saved.toml", f"size = 60\ndraw = 7\n{fault}\n")
            self.assert_refused(ONE_OF_FOUR, "saved.toml: line 3")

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
        self.assertEqual(answer["tables"], self.tables("exodds-chinchirorin round --rules kaiji"))
        self.assertEqual(answer["assumptions"]["rules"], "kaiji")
        self.assertIn("--rules kaiji replaces these saved rules", answer["warnings"][0])
        self.write("saved.toml", self.output("exodds-sutda rules --players 3"))
        self.assertEqual(self.tables("exodds-sutda table --config saved.toml --rules specials"),
                         self.tables("exodds-sutda table --players 3 --rules specials"))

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
