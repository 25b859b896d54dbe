"""The four programs, as a user runs them."""
import csv
import io
import json
import re
import unittest
from xml.etree import ElementTree

from common import ROOT, ProgramTest

# Each released command line, with the tables that it gave. To change a line is a break, for the changelog.
RELEASED = [json.loads(line) for line in (ROOT / "tests/compatibility/programs.jsonl").read_text("utf-8").splitlines()]
PROGRAMS = ("exodds-chinchirorin", "exodds-sutda", "exodds-deck", "exodds-dice")


class Programs(ProgramTest):
    def test_released_commands_keep_their_fields_and_values(self) -> None:
        for case in RELEASED:
            with self.subTest(case["run"]):
                tables = self.tables(case["run"])
                for name, first_row in case["first_rows"].items():
                    self.assertEqual({key: tables[name][0][key] for key in first_row}, first_row)
                if "--chart" in case["run"]:
                    ElementTree.parse(self.folder / "c.svg")
                    (self.folder / "c.svg").unlink()
                rows = list(csv.reader(io.StringIO(self.output(case["run"] + " --format csv"))))
                self.assertEqual({len(row) for row in rows}, {7})

    def test_released_tables_with_no_recorded_rows_keep_their_fields(self) -> None:
        self.write("sided.txt", "60 Island\n\nSideboard\n2 Opt\n")
        for command, name, fields in (
                ("list sided.txt", "left_out", "card copies section"),
                ("ask --size 40 --card a=1 --card b=1 --draw 5 --vary a=1..2 --vary b=1..2 --games 100 a", "estimate",
                 "a b estimate low high games"),
                ("ask --list zard.txt --card-data cards --play --games 100 'Pidgey in board'", "samples", "game drawn moves")):
            self.assertLessEqual(set(fields.split()), set(self.tables("exodds-deck " + command)[name][0]), name)

    def test_a_refusal_of_size_names_the_option_that_raises_it(self) -> None:
        for command in ("chinchirorin ruin --rules japanese --bankroll 300 --goal 600 --rounds 10000",
                        "chinchirorin ruin --bankroll 10 --goal 100000000", "deck draw --size 900000 --copies 20000 --draw 20000"):
            self.assert_refused("exodds-" + command, "--budget")

    def test_options_with_two_readings_are_refused(self) -> None:
        self.write("opt.txt", "2 Opt\n58 Island\n")
        for options, words in (("--card Opt=4", "--set"), ("--set Otp=0", "the nearest is 'Opt'"), ("--card Islnad=1", "'Island'"),
                               ("--then 'draw 1 to hnad'", "was 'hand' meant"), ("--then 'card Opt { draw 1 }'", "never played"),
                               ("--then 'move 1 Opt from deck to tpo'", "top of deck"),
                               ("--then 'draw 1 to grave; draw 1 to gy; move all from gy to hand'", "was 'gy' meant"),
                               ("--keep Opt --mulligans 1 --then 'draw 1' 'Opt given Island' #", "--bottom")):
            self.assert_refused(f"exodds-deck ask --list opt.txt {options} Opt", words)
        self.assertIn("has 62", " ".join(self.answer("exodds-deck ask --list opt.txt --set Opt=4 Opt")["warnings"]))
        changed = self.answer("exodds-deck ask --list opt.txt --set opt=4 --set Island=56 Opt")
        self.assertEqual((changed["tables"]["answer"][0]["probability"], changed["warnings"]), ("38962/97527", []))

    def test_every_command_and_flag_is_pinned(self) -> None:
        for program in PROGRAMS:
            used = {word for case in RELEASED if program in case["run"] for word in case["run"].split()}
            commands = re.findall(rf"^\s*{program} ([a-z-]+)", self.output(f"{program} --help"), flags=re.M)
            self.assertGreaterEqual(len(commands), 3)
            for command in commands:
                flags = set(re.findall(r"--[a-z][a-z-]+", self.output(f"{program} {command} --help")))
                self.assertLessEqual(flags | {command}, used | {"--help", "--format"})
            self.assertRegex(self.output(f"{program} --version"), rf"{program} \d+\.\d+\.\d+")

    def test_bash_completes_commands_and_their_options(self) -> None:
        for words, offered in (("t", "tune"), ("tune --sl", "--slot"), ("draw --sl", ""), ("list ''", "")):
            typed = f"COMP_WORDS=(exodds-deck {words}); COMP_CWORD={len(words.split())}"
            script = f'source <(exodds-deck --completions bash); {typed}; _exodds_deck; echo "${{COMPREPLY[*]}}"'
            self.assertEqual(self.output(script), offered + "\n")
        self.assert_refused("exodds-dice --completions csh", "one of: bash, zsh, fish")

    def test_a_game_has_its_library_name_too(self) -> None:
        ask = "exodds-deck ask --size 60 --card a=4 --turn 2 a --game "
        for name, short in (("magic", "mtg"), ("Yugioh", "ygo")):
            self.assertEqual(self.answer(ask + name), self.answer(ask + short))

    def test_printed_rules_load_again(self) -> None:
        for program, command, changes in (
                ("exodds-chinchirorin", "round", "--rules suikoden --pay 111=7/2 --spill 1% --order ranked-triples"),
                ("exodds-sutda", "table", "--rules specials --gusa off --players 3")):
            direct = self.tables(f"{program} {command} {changes}")
            saved = self.output(f"{program} rules {changes}")
            printed = "\n".join(re.findall(r"^  \S+ = .*", self.output(f"{program} {command} {changes}"), flags=re.M))
            for text, encoding in ((saved, "utf-8"), (printed, "utf-8-sig"), (saved.replace("\n", "\r\n"), "utf-16")):
                (self.folder / "saved.toml").write_bytes(text.encode(encoding))
                self.assertEqual(self.tables(f"{program} {command} --config saved.toml"), direct)

    def test_the_command_line_wins_over_a_saved_file(self) -> None:
        (self.folder / "saved.toml").write_text('size = 40\ncard = ["a=3", "b=2"]\nsecond = false\n[ask]\ndraw = 5\n[draw]\ndraw = 9\n')
        self.assertEqual(self.tables("exodds-deck ask a --config saved.toml --size 60"),
                         self.tables("exodds-deck ask --size 60 --card a=3 --draw 5 a"))

    def test_bad_input_gets_one_message(self) -> None:
        for name, text in (("empty.txt", "\n"), ("typo.toml", "thorws = 3\n"), ("log.csv", "player,d1,d2,d3\nA,1,2,3\nA,1,7,3\n")):
            (self.folder / name).write_text(text)
        for command, words in (
                ("chinchirorin rund", "'round'"), ("chinchirorin hands --dise 456", "'--dice'"),
                ("chinchirorin hands --config typo.toml", "typo.toml: unknown option 'thorws'; the nearest is 'throws'"),
                ("chinchirorin hands --throws 1000000000000", "throws"), ("chinchirorin round --rules ceelo-pot", "pot"),
                ("chinchirorin round --spill 150%", "spill"), ("chinchirorin ruin --bankroll 10", "--goal is required"),
                ("chinchirorin ruin --bankroll 10 --goal 100000000", "limit"), ("chinchirorin check log.csv", "log.csv: line 3"),
                ("chinchirorin check missing.csv", "missing.csv"), ("chinchirorin check .", "folder"),
                ("sutda odds 1G 2Y --dead 2Y", "2Y"), ("sutda table --cards 3 --rules specials", "--play"),
                ("sutda check --wins 5 --games 4", "games"), ("sutda showdown '1G 2Y' '3G 4Y' --chart c.svg", "no chart"),
                ("deck draw --size 60 --copies -4 --draw 7", "--copies"), ("deck draw --size 0x10 --copies 4 --draw 7", "0x10"),
                ("deck draw --size 4000000000 --copies 2000000000 --draw 2000000000", "limit"), ("deck list empty.txt", "empty.txt"),
                ("deck ask --size 60 --card a=4 --game pokemon a", "Basic"), ("deck ask --size 60 --card a=4 --draw 7 --turn 2 a", "--game"),
                ("deck ask --size 60 --card a=4 --draw 7 a or a", "quote"), ("deck --format xml", "json")):
            self.assert_refused("exodds-" + command, words)

    def test_an_estimate_is_never_passed_off_as_exact(self) -> None:
        easy = "exodds-deck ask --size 40 --game ygo --card a=4 --then 'either { draw 1 } or { look 3 choose 1 a }' a"
        self.assertEqual(self.answer(easy + " --estimate"), self.answer(easy))
        sampled = self.answer(easy + " --games 5000 --seed 9 --threads 1")
        self.assertEqual(sampled, self.answer(easy + " --games 5000 --seed 9 --threads 3"))
        self.assertEqual(list(sampled["tables"]), ["estimate", "how_to_play"])
        self.assertEqual(list(sampled["tables"]["estimate"][0]), ["result", "estimate", "low", "high", "games"])
        for form in ("text", "markdown", "json", "csv"):
            self.assertNotRegex(self.output(f"{easy} --games 5000 --format {form}"), r"\d/\d|estimate,\d")
        large = "exodds-deck ask --config charizard.toml --steps charizard.steps 'Charmander in ready and Charizard and Candy'"
        self.assertGreater(float(self.tables(large + " --estimate")["estimate"][0]["estimate"]), 0.72)
        self.assert_refused(large, "--estimate")
        self.assert_refused(easy + " --practice 2", "--practice needs --estimate")
        self.assert_refused(easy + " --games 10 --practice 0", "--practice")

    def test_faults_in_choices_name_their_place(self) -> None:
        self.write("twice.steps", "card a { }\n\n  card A { draw 1 }\nplay\n")
        self.write("rough.toml", "games = 10\n")
        ask = "exodds-deck ask --size 40 --game ygo --card a=4 "
        for options, words in (("--steps twice.steps a", "twice.steps: line 3, column 3: the card 'a' is declared twice"),
                               ("--then 'draw 1; play' a", "--then: line 1, column 9"),
                               ("--then 'action spin { shuffle }; play' a", "line 1, column 1: the action 'spin'"),
                               ("--then 'either {} or {}' 'a given a'", "given"), ("--then 'either {} or {}'", "needs a question"),
                               ("--exact --games 5 a", "--exact"), ("--seed 5 a", "--seed needs"), ("--games 0 a", "--games"),
                               ("--best-mulligan a", "--game mtg")):
            self.assert_refused(ask + options, words)
        self.assertIn("answer", self.tables(ask + "--config rough.toml --exact a"))

    def test_names_stay_text(self) -> None:
        name = '=<b>&"x"|'
        (self.folder / "odd.txt").write_text(f"30 {name}\n30 Island\n")
        ask = "exodds-deck ask --list - < odd.txt --chart c.svg"
        self.assertEqual(self.tables(ask)["cards"][0]["card"], name)
        self.assertIn(f"{name} (30)", [node.text for node in ElementTree.parse(self.folder / "c.svg").iter()])
        self.assertEqual(list(csv.reader(io.StringIO(self.output(ask + " --format csv"))))[1][1], "'" + name)
        self.assertIn(r'| =\<b\>\&"x"\| |', self.output(ask + " --format markdown"))

    def test_check_names_the_cheat_alone(self) -> None:
        verdicts = {row["player"]: row["verdict"] for row in self.tables("exodds-chinchirorin check throws.csv")["players"]}
        self.assertEqual(verdicts, {"A": "no evidence", "B": "looks loaded", "C": "no evidence"})
        by_stake = self.tables("exodds-chinchirorin check throws.csv --by stake")["players"]
        self.assertEqual([row["player"] for row in by_stake if row["verdict"] == "looks loaded"], ["B (stake high)"])

    def test_check_counts_a_tally_and_names_the_faces_that_are_off(self) -> None:
        self.write("tally.csv", "player,dice,count\nA,111,30\nB,125,2\n")
        self.write("each.csv", "player,dice\n" + "A,111\n" * 30 + "B,125\n" * 2)
        answer = self.answer("exodds-chinchirorin check tally.csv")
        self.assertEqual(answer["tables"]["players"], self.tables("exodds-chinchirorin check each.csv")["players"])
        self.assertEqual([row["verdict"] for row in answer["tables"]["players"]], ["looks loaded", "no evidence"])
        self.assertIn("Too often: face 1.", self.output("exodds-chinchirorin check tally.csv"))


if __name__ == "__main__":
    unittest.main()
