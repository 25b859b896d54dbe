"""Card data, --play, Commander, and the commands that tune a deck."""
import json
import random
import unittest
from fractions import Fraction
from math import comb
from xml.etree import ElementTree

from common import ProgramTest, shell

ZARD = "--list zard.txt --card-data cards --play --turn 2 --games 2000 "
GOAL = """ '"Charizard ex" in board'"""


def any_of(copies: int, size: int, drawn: int) -> Fraction:
    return 1 - Fraction(comb(size - copies, drawn), comb(size, drawn))


def both(a: int, b: int) -> Fraction:
    """In 5 cards of 40."""
    return any_of(a, 40, 5) + any_of(b, 40, 5) - any_of(a + b, 40, 5)


class CardData(ProgramTest):
    def groups(self, options: str) -> dict[str, int]:
        return {row["group"]: row["copies"] for row in self.tables("exodds-deck list " + options)["groups"]}

    def assert_groups(self, options: str, expected: dict[str, int]) -> None:
        found = self.groups(options)
        self.assertEqual({name: found.get(name) for name in expected}, expected)

    def test_pokemon_data_reads_alike_in_each_form(self) -> None:
        self.assert_groups("zard.txt --card-data cards", {"basic": 10, "stage1": 2, "stage2": 5, "supporter": 12, "item": 23,
                                                          "basic-energy": 8, "rule-box": 7})
        cards = json.loads((self.folder / "cards/cards/en/few.json").read_text("utf-8"))
        self.write("api.json", json.dumps({"page": 1, "data": cards, "count": 9}, indent=2))
        self.write("lines.jsonl", "".join(json.dumps(card) + "\r\n" for card in cards))
        self.write("marked.json", json.dumps(cards, ensure_ascii=False), "utf-8-sig")
        for name in ("cards/cards/en/few.json", "api.json", "lines.jsonl", "marked.json", "- < api.json"):
            self.assertEqual(self.groups("zard.txt --card-data " + name), self.groups("zard.txt --card-data cards"), name)
        ask = "exodds-deck ask --list zard.txt 'basic >= 2'"
        self.assertEqual(self.tables("EXODDS_CARD_DATA=cards " + ask), self.tables(ask + " --card-data cards"))

    def test_printings_are_told_apart_by_set_and_number(self) -> None:
        self.write("big.json", json.dumps([{"name": "Charmander", "supertype": "Pokémon", "subtypes": ["Basic"], "hp": "80",
                                            "number": "47", "set": {"id": "made-up", "ptcgoCode": "BIG"}}]))
        ask = "exodds-deck ask --list two.txt --card-data cards --card-data big.json --play 'count Charmander in board' --exact"
        rest = "1 Rotom V LOR 58\nTrainer: 58\n4 Buddy-Buddy Poffin TEF 144\n54 Switch SVI 194\n"
        means = []
        for printing in ("BIG 47", "OBF 26"):
            self.write("two.txt", f"Pokémon: 2\n1 Charmander {printing}\n{rest}")
            means.append(Fraction(self.tables(ask)["moments"][0]["value"]))
        self.assertGreater(means[1], means[0])  # Poffin finds 60 HP, but not 80
        self.write("two.txt", f"Pokémon: 2\n1 Charmander\n{rest}")
        self.assert_refused(ask, "whether 'Charmander' is in the group 'hp-70-or-less'")
        self.assertIn("moments", self.tables(ask.replace("--play", "").replace(" in board", "")))

    def test_a_lacking_card_is_named_and_a_given_group_wins(self) -> None:
        ask = "exodds-deck ask --list zard.txt --card-data cards --set Switch=0 --card Mew=3 --no-mulligan --group 'basic=Mew' basic"
        self.assertIn("lacks 'Mew'", " ".join(self.answer(ask)["warnings"]))
        self.assertEqual(Fraction(self.tables(ask)["answer"][0]["probability"]), any_of(3, 60, 7))

    def test_a_lacking_card_is_refused_only_where_it_matters(self) -> None:
        self.write("new.txt", "20 Island\n4 Novel Falls\n4 Novel Spell\n32 Opt\n")
        ask = "exodds-deck ask --list new.txt --card-data scryfall.json "
        for options in ("land", "--play Opt", "--keep land --mulligans 1 Opt"):
            self.assert_refused(ask + options, "'Novel Falls', 'Novel Spell'")
        self.assert_refused(ask + "--blank 'Novel Spell' land", "whether 'Novel Falls' is in the group 'land'")
        for options, copies in (("Opt", 32), ("--blank unknown land", 20), ("--blank 'novel falls' --blank 'Novel Spell' land", 20),
                                ("--group 'land=land;Novel Falls' land", 24), ("--group 'land=' land", 0)):
            self.assertEqual(Fraction(self.tables(ask + options)["answer"][0]["probability"]), any_of(copies, 60, 7), options)
        self.assert_refused(ask + "--blank Novl land", "--blank: unknown card")

    def test_the_data_beats_a_heading_and_refuses_a_wrong_line(self) -> None:
        self.write("on.txt", "Lands\n24 Island\n36 Opt\n")
        answer = self.answer("exodds-deck ask --list on.txt --card-data scryfall.json land")
        self.assertEqual(Fraction(answer["tables"]["answer"][0]["probability"]), any_of(24, 60, 7))
        self.assertIn("'Opt'", answer["warnings"][0])
        self.assert_refused("exodds-deck ask " + ZARD + "--line 'Charmander>Charizard ex'" + GOAL, "is in the group 'stage2'")

    def test_one_line_does_not_say_which_other_cards_are_basic(self) -> None:
        self.write("two.txt", "Pokémon: 12\n4 Ralts\n4 Kirlia\n4 Mew\nTrainer: 48\n48 Switch\n")
        self.assert_refused("exodds-deck ask --list two.txt", "'Ralts', 'Kirlia', 'Mew' are in the group 'basic'")
        ask = "exodds-deck ask --list two.txt Ralts --line 'Ralts>Kirlia' "
        self.assert_refused(ask, "whether 'Mew' is in the group 'basic'")
        self.assertEqual(Fraction(self.tables(ask + "--line Mew")["answer"][0]["probability"]), any_of(4, 60, 7) / any_of(8, 60, 7))

    def test_a_group_that_only_data_would_give_points_to_it(self) -> None:
        self.write("bare.txt", "24 Island\n36 Novel\n")
        self.assert_refused("exodds-deck ask --list bare.txt 'land >= 3'", "give --card-data; or name those that are with --group 'land=")

    def test_a_card_of_no_known_kind_is_named(self) -> None:
        self.write("one.txt", "Pokémon: 4\n4 Mew\nTrainer: 56\n56 Iono\n")
        for stage, sort, doubted in (("Basic", "Supporter", ""), ("Basic", "Suporter", "'Iono'"), ("Basc", "Item", "'Mew'")):
            self.write("two.json", json.dumps([{"name": "Mew", "supertype": "Pokémon", "subtypes": [stage]},
                                               {"name": "Iono", "supertype": "Trainer", "subtypes": [sort]}]))
            warnings = self.answer("exodds-deck list one.txt --card-data two.json")["warnings"]
            self.assertEqual("".join(one.split()[4] for one in warnings if "no known kind" in one), doubted)

    def test_magic_cards_have_both_faces(self) -> None:
        self.write("izzet.txt", "20 Island\n8 Izzet Guildgate\n16 Opt\n12 Fire/Ice\n4 Spikefield Hazard\n")
        self.assert_groups("izzet.txt --card-data scryfall.json --card-data cardinfo.json",
                           {"land": 32, "instant": 32, "blue": 28, "red": 12, "mv1": 20, "mv4": 12, "enters-tapped": 12})

    def test_passcodes_become_names(self) -> None:
        self.write("d.ydk", "#main\n14558128\n14558127\n32807846\n" + "26077387\n" * 3 + "10045474\n" * 34 + "#extra\n!side\n")
        self.assert_groups("d.ydk --card-data cardinfo.json", {"monster": 5, "spell": 1, "trap": 34, "sky striker": 3})
        for question, outs in (('"Ash Blossom & Joyous Spring"', 2), ('"sky striker"', 4)):
            answer = self.tables(f"exodds-deck ask --list d.ydk --card-data cardinfo.json --play '{question}'")
            self.assertEqual(Fraction(answer["answer"][0]["probability"]), any_of(outs, 40, 5))

    def test_a_lacking_passcode_beside_a_known_one_may_be_the_same_card(self) -> None:
        self.write("d.ydk", "#main\n32807846\n32807848\n" + "10045474\n" * 38)
        name = self.tables("exodds-deck list d.ydk --card-data cardinfo.json")["cards"][0]["card"]
        ask = f"""exodds-deck ask --list d.ydk --card-data cardinfo.json '"{name}"'"""
        self.assert_refused(ask, "and '32807848' one card?")
        self.assertEqual(self.tables(ask + " --blank 32807848")["answer"][0]["probability"], "1/8")

    def test_the_overview_has_the_curve_unless_the_lands_are_in_doubt(self) -> None:
        ask = "exodds-deck ask --list orla.txt --card-data orla.json"
        tables = self.tables(ask)
        self.assertEqual([row["turn"] for row in tables["on_curve"]], [1, 1, 2, 2, 2, 3, 5])
        self.assertEqual(tables["worst_served"][0]["card"], "Undertow")
        self.assertEqual([tables["land_change"][0][key] for key in ("out", "in")], ["Forest", "Island"])
        self.assert_refused(ask + " 'cast commander'", "add --play")
        self.write("orla.txt", (self.folder / "orla.txt").read_text("utf-8").replace("Undertow", "Stranger"))
        self.assertNotIn("on_curve", self.tables(ask))
        self.assertEqual(len(self.tables(ask + " --blank unknown")["on_curve"]), 6)

    def test_bad_files_are_named_with_their_place(self) -> None:
        whole = (self.folder / "scryfall.json").read_text("utf-8")
        for text, words in ((whole[:whole.index('"Opt"')], "bad.json: line 4, column 12: the file is cut short, in item 3"),
                            (whole.replace('"cmc": 1.0', '"cmc": []'), "bad.json: item 3 has a field of the wrong sort"),
                            ("<html>", "bad.json: line 1, column 1: this is not card data"),
                            ('[{"a": 1}]', "bad.json: item 1 is not a card"), ("[]", "bad.json: it has no cards"),
                            ("[" * 99, "nesting limit")):
            self.write("bad.json", text)
            self.assert_refused("exodds-deck ask --list burn.txt --card-data bad.json land", words)
        self.assert_refused("exodds-deck ask --list zard.txt --card-data scryfall.json basic", "Magic cards, but the game is Pokémon")

    def test_a_damaged_file_gives_an_answer_or_a_refusal(self) -> None:
        chance = random.Random(1)
        self.write("mixed.txt", "20 Opt\n20 Island\n20 Charizard ex\n")
        for name in ("scryfall.json", "cardinfo.json", "cards/cards/en/few.json") * 40:
            items = json.loads((self.folder / name).read_text("utf-8"))
            for item in chance.sample(items["data"] if "data" in items else items, 2):
                item[chance.choice(list(item))] = chance.choice([None, "", "Charizard ex", -1, 1e300, 2 ** 64, [], [[]], [None], {}, True])
            self.write("odd.json", json.dumps(items))
            done = shell("exodds-deck list mixed.txt --card-data odd.json", self.folder)
            self.assertTrue(done.returncode == 0 or (done.returncode == 2 and "odd.json" in done.stderr), f"{items}\n{done.stderr}")


class Play(ProgramTest):
    def test_an_answer_says_how_each_card_was_played(self) -> None:
        tables = self.tables("exodds-deck ask " + ZARD + "--then 'card Switch { draw 1 }'" + GOAL)
        self.assertEqual([row["card"] for row in tables["blanks"]], ["Boss's Orders", "Counter Catcher"])
        self.assertEqual(sum(row["copies"] for name in ("effects", "plain", "blanks") for row in tables[name]), 60)
        self.assertIn({"card": "Switch", "copies": 3, "simplified": "as you declared it."}, tables["effects"])

    def test_lines_and_groups_can_stand_for_data(self) -> None:
        ask = ("exodds-deck ask --game pokemon --size 30 --card Charmander=4 --card 'Charizard ex=2' --card 'Rare Candy=2' "
               "--card 'Nest Ball=2' --play --exact --turn 2" + GOAL)
        self.assertEqual(self.tables(ask + " --line 'Charmander>Charmeleon>Charizard ex'")["answer"],
                         self.tables(ask + " --card-data cards")["answer"])
        self.assert_refused(ask, "--line")
        self.assert_refused("exodds-deck ask " + ZARD + "--set 'Charmander MEW 4=0' --set 'Charmander OBF 26=0' --any-size" + GOAL, "evolves from the Basic 'Charmander'")

    def test_a_goal_of_playing_a_blank_is_refused(self) -> None:
        self.assert_refused("exodds-deck ask " + ZARD + "--blank Switch 'Switch in played'", "'Switch' has no effect here")

    def write_cards(self, *cards: dict[str, object]) -> str:
        """Returns the start of a question about them, beside a Cat whose attack is free and a Dog."""
        pet = {"supertype": "Pokémon", "subtypes": ["Basic"], "hp": "60", "retreatCost": ["Colorless"]}
        self.write("pets.json", json.dumps([{**pet, "name": "Cat", "attacks": [{"name": "Nip", "cost": ["Free"]}]},
                                            {**pet, "name": "Dog", "attacks": [{"name": "Yap", "cost": ["Fire", "Colorless"]}]}, *cards]))
        return "exodds-deck ask --game pokemon --size 20 --card-data pets.json --play --second --card Cat=1 --card Dog=3 "

    def test_a_card_that_is_not_understood_makes_the_figure_a_floor(self) -> None:
        trainer = {"supertype": "Trainer", "subtypes": ["Item"]}
        ask = self.write_cards({**trainer, "name": "Lure", "rules": ["Search your deck for the cutest Pokémon and put it onto your Bench."]},
                               {**trainer, "name": "Salve", "rules": ["Heal 10 damage from 1 of your Pokémon."]})
        self.assertNotIn("at least this", self.output(ask + "--card Salve=2 'Cat can attack'"))
        self.assertIn("at least this, since some cards were not played in full (Lure)", self.output(ask + "--card Lure=2 'Cat can attack'"))
        self.assertEqual([row["card"] for row in self.tables(ask + "--card Lure=2 'Cat can attack'")["unplayed"]], ["Lure"])
        self.assertIn("# Not understood, and so not played: Search your deck for the cutest", self.output("exodds-deck effects Lure --card-data pets.json"))
        self.assertEqual(self.tables("exodds-deck effects Dog --card-data pets.json")["readings"][0]["steps"], "attack Dog Yap costs RC {  }")

    def test_a_known_hand_is_advised_on(self) -> None:
        ask = self.write_cards() + "--card 'Fire Energy=1' "
        tables = self.tables(ask + "--hand Cat=1 --hand Dog=1 --hand other=5 'Cat can attack'")
        self.assertEqual([(row["move"], row["probability"]) for row in tables["how_to_play"]], [("start with Cat", "1"), ("start with Dog", "1/13")])
        # The Cat and the Energy must both be among the three cards that are drawn from 13.
        self.assertEqual(self.tables(ask + "--hand Dog=1 --hand other=6 --before '1: draw 2' 'Cat can attack'")["answer"][0]["probability"], "1/26")
        for options, cause in (("--hand other=7", "no Basic"), ("--hand Cat=2", "only 1"), ("--before 'draw 1'", "a turn, a colon"), ("--before '2: draw 1'", "never reached")):
            self.assert_refused(ask + options + " 'Cat can attack'", cause)
        self.assert_refused(ask + "'Dog can attack with Yip'", "the nearest is 'Yap'")
        self.assert_refused(ask.replace("--play --second", "") + "'Cat in board'", "add --play")

    def test_a_printing_that_lacks_a_subtype_of_its_twin_has_it(self) -> None:
        gem = {"name": "Gem", "supertype": "Pokémon", "hp": "90", "attacks": [{"name": "Shine", "cost": []}]}
        self.write_cards({**gem, "id": "aa-1", "number": "1", "subtypes": ["Basic", "Tera"]}, {**gem, "id": "aa-2", "number": "2", "subtypes": ["Basic"]})
        self.write("gem.txt", "Pokémon: 5\n5 Gem AA 2\nEnergy: 55\n55 Fire Energy\n")
        done = shell("exodds-deck ask --list gem.txt --card-data pets.json --format json tera", self.folder)
        self.assertEqual(json.loads(done.stdout)["tables"]["answer"][0]["probability"], "1")
        self.assertIn("only 4 of 'Gem', and this has 5", done.stderr)

    def test_a_card_that_can_start_the_game_is_no_mulligan(self) -> None:
        start = "If this Pokémon is in your hand when you are setting up to play, you may put it face down in the Active Spot."
        self.write_cards({"name": "Hare", "supertype": "Pokémon", "subtypes": ["Stage 2"], "abilities": [{"name": "Leap", "text": start}]})
        self.write("hare.txt", "Pokémon: 6\n4 Hare\n1 Cat\n1 Stranger\nEnergy: 54\n54 Fire Energy\n")
        tables = self.tables("exodds-deck ask --list hare.txt --card-data pets.json --group 'basic=basic;Stranger'")
        self.assertEqual(Fraction(tables["mulligan"][0]["probability"]), 1 - any_of(6, 60, 7))

    def test_printed_effects_read_back_as_steps(self) -> None:
        self.write("ball.steps", self.output("exodds-deck effects 'ultra ball'"))
        ask = "exodds-deck ask " + ZARD + GOAL
        self.assertEqual(self.tables(ask + " --steps ball.steps")["blanks"], self.tables(ask)["blanks"])
        self.assert_refused("exodds-deck effects 'Ultra Bal'", "the nearest is 'Ultra Ball'")


class SetUp(ProgramTest):
    def chance(self, options: str) -> Fraction:
        return Fraction(self.tables("exodds-deck ask " + options)["answer"][0]["probability"])

    def test_a_list_of_no_known_game_is_dealt_only_as_told(self) -> None:
        self.write("plain.txt", "3 a\n37 b\n")
        self.assert_refused("exodds-deck ask --list plain.txt a", "--game")
        self.assertEqual(self.chance("--list plain.txt --game ygo a"), any_of(3, 40, 5))

    def test_a_size_that_the_game_forbids_must_be_confirmed(self) -> None:
        self.write("short.txt", "4 Opt\n55 Island\n")
        self.assert_refused("exodds-deck ask --list short.txt Opt", "--size 59")
        for options in ("--size 59", "--any-size", "--draw 7"):
            self.assertEqual(self.chance("--list short.txt Opt " + options), any_of(4, 59, 7))

    def test_a_set_up_that_is_not_the_list_s_own_is_refused(self) -> None:
        self.write("other.toml", "size = 99\n")
        self.assert_refused("exodds-deck ask --config other.toml --list burn.txt land", "the saved size is 99")
        self.assert_refused("exodds-deck ask --list burn.txt --gone Mountain=2 land", "say what is drawn")
        named = "'Talrand, Sky Summoner'"
        self.assert_refused(f"""exodds-deck ask --list edh.txt --commander {named} '"'{named}'"'""", "is the commander")

    def test_what_goes_under_is_what_the_question_can_spare(self) -> None:
        mulligan = "--size 60 --card a=4 --game mtg --keep a --mulligans 2 a"
        self.assertEqual(self.chance(mulligan), 1 - (1 - any_of(4, 60, 7)) ** 3)
        self.assertLess(self.chance(mulligan + " --bottom a"), self.chance(mulligan))

    def test_a_curve_on_the_largest_deck(self) -> None:
        rows = self.tables("exodds-deck ask --size 10000 --card a=1 --draw 7 --vary a=1..3 a")["curve"]
        self.assertEqual([Fraction(row["probability"]) for row in rows], [any_of(copies, 10000, 7) for copies in (1, 2, 3)])

    def test_one_of_two_lists_can_be_changed(self) -> None:
        self.write("ab.txt", "3 a\n37 b\n")
        rows = self.tables("exodds-deck compare --list ab.txt --list ab.txt --draw 5 --set-first a=1 --set-first b=39 a")["lists"]
        self.assertEqual([Fraction(row["probability"]) for row in rows], [any_of(1, 40, 5), any_of(3, 40, 5)])


class Commander(ProgramTest):
    def test_a_list_with_a_commander_brings_its_game(self) -> None:
        self.write("edh.txt", "Commander\n1 Talrand\n\nDeck\n1 Sol Ring\n98 Island\n")
        answer = self.answer("""exodds-deck ask --list edh.txt --turn 1 '"Sol Ring"'""")
        self.assertEqual((answer["assumptions"]["game"], answer["tables"]["answer"][0]["probability"]), ("commander", "8/99"))

    def test_a_list_of_100_needs_its_commander_named(self) -> None:
        self.write("edh.txt", "1 Sol Ring\n1 Talrand\n98 Island\n")
        ask = """exodds-deck ask --list edh.txt --turn 1 '"Sol Ring"'"""
        self.assert_refused(ask, "--commander NAME")
        self.assert_refused(ask + " --commander Tarland", "the nearest is 'Talrand'")
        answer = self.answer(ask + " --commander talrand")
        self.assertEqual((answer["assumptions"]["commander"], answer["tables"]["answer"][0]["probability"]), ("Talrand", "8/99"))

    def test_karstens_table_of_coloured_sources(self) -> None:
        for generic, pips, sources in ((5, 1, 14), (4, 1, 15), (3, 1, 16), (2, 1, 18), (1, 1, 19), (0, 1, 19), (5, 2, 20),
                                       (4, 2, 22), (3, 2, 23), (2, 2, 26), (1, 2, 28), (0, 2, 30), (4, 3, 26), (3, 3, 28),
                                       (2, 3, 30), (1, 3, 33), (0, 3, 36), (1, 4, 36), (0, 4, 39)):
            turn = generic + pips
            found = self.tables(
                "exodds-deck ask --game commander --size 99 --card source=0 --card plain=41 --group 'land=source;plain' "
                "--keep-first 'land = 3..5' --keep 'land = 2..5' --mulligans 4 --bottom 'other;plain;source' "
                f"--vary source={sources - 1}..{sources} --filler plain --turn {turn} --target {89 + turn}% "
                f"'source >= {pips} given land >= {turn}'")
            self.assertEqual(found["reaching"], [{"copies": sources}], (generic, pips))


class Tuning(ProgramTest):
    SMALL = "--size 40 --card a=3 --card b=5 --draw 5 --chart c.svg "

    def tearDown(self) -> None:
        ElementTree.parse(self.folder / "c.svg")

    def test_several_questions(self) -> None:
        rows = self.tables("exodds-deck ask " + self.SMALL + "'pair: a and b' a")["questions"]
        self.assertEqual([(row["name"], Fraction(row["probability"])) for row in rows], [("pair", both(3, 5)), ("a", any_of(3, 40, 5))])

    def test_a_grid(self) -> None:
        rows = self.tables("exodds-deck ask " + self.SMALL + "--vary a=1..2 --vary b=4..6 'a and b'")["grid"]
        self.assertEqual([[Fraction(row[str(b)]) for b in (4, 5, 6)] for row in rows], [[both(a, b) for b in (4, 5, 6)] for a in (1, 2)])

    def test_whole_turns_say_that_the_player_chooses_what_goes_under(self) -> None:
        assumed = self.answer("exodds-deck ask --game mtg --size 12 --card Forest=6 --group land=Forest --play --exact --turn 1 "
                              "--keep 'land >= 4' --mulligans 1 --chart c.svg land")["assumptions"]
        self.assertEqual((assumed["keep"], assumed["mulligans"]), ("land >= 4", "1"))
        self.assertIn("choose what goes under", assumed["play"])

    def test_tune_keeps_the_size(self) -> None:
        self.write("ab.txt", "3 a\n5 b\n32 c\n")
        rows = self.tables("exodds-deck tune --list ab.txt --draw 5 --slot a=2..4 --slot b=0..9 --chart c.svg 'a and b'")["ranking"]
        self.assertEqual([(row["a"], row["b"], Fraction(row["difference"])) for row in rows],
                         [(a, 8 - a, both(a, 8 - a) - both(3, 5)) for a in (4, 3, 2)])

    def test_swaps(self) -> None:
        tables = self.tables("exodds-deck swaps " + self.SMALL + "'a and b'")
        for name, step in (("one_more", 1), ("one_fewer", -1)):
            self.assertEqual({row["card"]: Fraction(row["difference"]) + both(3, 5) for row in tables[name]},
                             {"a": both(3 + step, 5), "b": both(3, 5 + step)})

    def test_both_orders_are_asked_at_once(self) -> None:
        asked = "exodds-deck ask --size 40 --game ygo --turn 1 --card a=3 a"
        rows = self.tables(asked + " --first --second --chart c.svg")["questions"]
        alone = [self.tables(asked + order)["answer"][0]["probability"] for order in (" --first", " --second")]
        self.assertEqual([(row["name"], row["probability"]) for row in rows], list(zip(("going first", "going second"), alone)))
        self.assertNotEqual(*alone)
        self.assert_refused(asked + " --first --second --vary a=1..2", "--first with --second")
        self.assert_refused(asked.replace("ask", "swaps") + " --first --second", "--first or --second")

    def test_compare_says_what_is_noise(self) -> None:
        listed = (self.folder / "zard.txt").read_text("utf-8")
        self.write("alike.txt", listed.replace("3 Counter", "1 Prime Catcher\n2 Counter"))
        self.write("worse.txt", listed.replace("3 Boss", "6 Boss").replace("4 Rare", "1 Rare"))
        rows = self.tables("exodds-deck compare " + ZARD + "--list alike.txt --list worse.txt --chart c.svg" + GOAL)["estimate"]
        self.assertEqual([row["verdict"] for row in rows], ["the same", "the same", "worse"])
        self.write("x.txt", "100 a\n900 b\n")
        self.write("y.txt", "101 a\n899 b\n")
        rows = self.tables("exodds-deck compare --list x.txt --list y.txt --draw 1 --games 300 a")["estimate"]
        self.assertEqual(rows[1]["verdict"], "within the noise")


if __name__ == "__main__":
    unittest.main()
