"""Input just past each limit that the programs can reach, and growth at ten times the usual size.

It takes minutes and reads a clock, so tests/toolchains runs it and CI does not.
"""
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

SECONDS, KIBIBYTES = 30, 2 << 20
DECK = "exodds-deck ask --size 60 --card a=4 --draw 7"
STEPS, PROGRAM, LOG = f"{DECK} --steps f a", "exodds-dice run f", "exodds-chinchirorin check f"
LIST, DATA = "exodds-deck list f", "echo '4 c0' | exodds-deck list - --card-data f"
CARD = '{"name":"a","supertype":"Trainer","subtypes":'
ZARD = "exodds-deck ask --game pokemon --size 60 --card a=9 --line a --play"
MAGIC = "exodds-deck ask --game mtg --size 60 --card Forest=24 --card a=4 --group land=Forest --play --games 100"
MAGIC_DATA = "exodds-deck ask --game mtg --size 60 --card Forest=24 --card c0=4 --card-data f"
EFFECTS = "exodds-deck effects c0 --card-data f"
COLOUR_PAIRS = [first + second for first in "WUBRG" for second in "WUBRG"]
ENERGY = ("Fire Energy", "Water Energy", "Grass Energy")
FOREST = '{"name":"Forest","type_line":"Basic Land — Forest"}\n'


def each(pattern: str, count: int, between: str = " ") -> str:
    return between.join(pattern.replace("#", str(i)) for i in range(count))


def capitals(number: int) -> str:
    return "".join(chr(ord("A") + int(digit)) for digit in str(number))


def magic_card(name: str, cost: str, text: str = "") -> str:
    return json.dumps({"name": name, "type_line": "Sorcery", "mana_cost": cost, "oracle_text": text}) + "\n"


def mana_filter(pair: str) -> str:
    return f'card {pair} to board costs "{{0}}" {{ }}; rule {pair} makes as "{{{pair[0]}}}{{{pair[1]}}}" costs "{{1}}{{T}}"'


def noted(command: str, note: str) -> str:
    """For a limit that is named in a note, since the rest of the answer still stands."""
    return f"({command} | grep '{note}' >&2 && exit 2)"


def yugioh_card(number: int) -> str:
    return json.dumps({"id": number + 1, "name": f"c{number}", "type": "Spell Card", "frameType": "spell", "race": "Normal", "desc": "Draw 2 cards."}) + "\n"


def letter_cases(name: str, count: int) -> list[str]:
    return ["".join(letter.upper() if number >> place & 1 else letter for place, letter in enumerate(name)) for number in range(count)]


# What is passed, a command, and the text of the file `f`.
PAST_LIMITS = [
    ("work, foreseen", "exodds-dice 100000d100", ""),
    ("work, as it goes", PROGRAM, "loop A over {1..99999} { loop B over {1..99999} { X: A } } output 1"),
    ("work, on a huge rerolled die", "exodds-dice '(d1000)d400000dl1000r' --dialect roll20", ""),
    ("outcomes", "exodds-dice 'd5000001 + 1 > 1'", ""),
    ("range of int", "exodds-dice '2147483647 + d1'", ""),
    ("an option's number", f"exodds-chinchirorin throws-needed --cheat-rate 0.{'1' * 99}", ""),
    ("a small fraction", "exodds-chinchirorin hands --spill 1/2147483648", ""),
    ("a multiplier", "exodds-chinchirorin round --pay 111=46341", ""),
    ("throws", "exodds-chinchirorin hands --throws 1001", ""),
    ("players", "exodds-chinchirorin round --players 21", ""),
    ("sets of dice in a pot", "exodds-chinchirorin pot " + each("--seat 1,1,1,1,1,1#", 9), ""),
    ("Sutda seats", "exodds-sutda table --players 11", ""),
    ("Sutda seats with three cards", "exodds-sutda table --players 7 --cards 3", ""),
    ("the cap on bets", "exodds-sutda bet --cap 21", ""),
    ("a betting tree", "exodds-sutda bet --cap 20 --rounds 2 --sizes pping,ttadang,quarter,half,full", ""),
    ("cards", "exodds-deck ask --size 10001 --card a=1 --draw 1 a", ""),
    ("names", LIST, each("1 c#x", 2001, "\n")),
    ("groups", f"{DECK} a " + each("--group g#=a", 2001), ""),
    ("steps", STEPS, "repeat 2001 { shuffle }"),
    ("once tags", STEPS, each("action x# once t# { draw 1 }", 65, "\n") + "\nplay"),
    ("decisions in best play", "exodds-deck ask --size 2000 --card a=1 --steps f a", "repeat 401 { draw 1; either { shuffle } or { draw 1 } }"),
    ("games", f"{DECK} --games 1000000001 a", ""),
    ("nesting", f"{DECK} '{'(' * 101}a{')' * 101}'", ""),
    ("terms", STEPS, "if " + each("a = #", 6000, " or\n") + " { draw 1 }"),
    ("a curve", "exodds-deck ask --size 60 --card a=4 --game mtg --turn 0..10001 a", ""),
    ("a line", LIST, "1 " + "a" * 65535),
    ("a step file", STEPS, "# comment\n" * 104858),
    ("saved options", f"{DECK} --config f a", "# comment\n" * 104858),
    ("lines of a list", LIST, "4 a\n" + "\n" * 20000),
    ("tags of XML", LIST, "<Deck>\n" + "<x/>\n" * 5001 + "</Deck>"),
    ("lines before a header", LOG, "title\n" * 101 + "player,dice\nA,123"),
    ("a row over lines", LOG, 'player,dice\n"' + "a\n" * 8200 + '",123'),
    ("players in a record", LOG, "player,dice\n" + each("p#,123", 10001, "\n")),
    ("turns", f"{ZARD} --turn 31 a", ""),
    ("practice", f"{ZARD} --games 100 --practice 1001 a", ""),
    ("a factor", f"{DECK} '100001 * a >= 1'", ""),
    ("instructions", STEPS, each("action x# { draw 1; shuffle }", 200, "\n") + "\nrepeat 100 { play }"),
    ("bytes of a list", LIST, ("// " + "x" * 60000 + "\n") * 70 + "4 a"),
    ("a list packed with gzip", "yes | head -c 1G | gzip -1 | exodds-deck list -", ""),
    ("spellings in a record", LOG, "player,dice\n" + "".join(f"{name},123\n" for name in letter_cases("a" * 17, 100001))),
    ("entries of a folder", "mkdir d; seq -f d/%g.txt 20001 | xargs touch; echo '4 a' | exodds-deck list - --card-data d", ""),
    ("cards for Pokémon's turns", f"{ZARD.replace('60', '256')} a", ""),
    ("cards to attach", f"{ZARD} --steps f 'a in board >= 3' " + each("--card e#=1", 17) + " --group basic=a",
     each("card e# to attached once energy { draw 1 }", 17, "\n")),
    ("Energy that acts at the end", f"{ZARD} --steps f 'a in board >= 3' " + " ".join(f"--card '{name}=1'" for name in ENERGY),
     "\n".join(f'action "{name}" on end {{ draw 1 }}' for name in ENERGY)),
    ("Energy in a cost", f"{ZARD} --steps f 'a can attack'", f"attack a x costs {'C' * 11} {{ }}"),
    ("attacks in a question", f"{ZARD} --steps f '{each('a can attack with x#', 9, ' or ')}'", each("attack a x# costs C { }", 9, "\n")),
    ("a number for things in play", f"{MAGIC} --steps f a", 'card a costs "{0}" { add 1001 "{G}" }'),
    ("the length of a cost", f"{MAGIC} --blank a 'can pay \"{'{G}' * 67}\"'", ""),
    ("mana in a cost", f"{MAGIC} --blank a 'can pay \"{{1000001}}\"'", ""),
    ("ways to read a cost", f"{MAGIC} --blank a 'can pay \"{'{2/W}{2/U}{2/B}{2/R}{2/G}' * 3}\"'", ""),
    ("the search for a payment", f"{MAGIC} --turn 1 --steps f 'can pay \"{'{W}' * 12}\"' " + " ".join(f"--card {pair}=1" for pair in COLOUR_PAIRS),
     'card a costs "{0}" { move all from deck to board }\n' + "\n".join(map(mana_filter, COLOUR_PAIRS))),
    ("symbols on curve", noted(MAGIC_DATA, "no table of the curve"), FOREST + magic_card("c0", "{W}{U}{B}{R}{G}{W/U}{U/B}{B/R}{R/G}")),
    ("a Pokémon card's text", noted(EFFECTS, "Not understood"), json.dumps({"name": "c0", "supertype": "Trainer", "subtypes": ["Item"], "rules": ["Draw a card. " * 154]})),
    ("a Magic card's text", noted(EFFECTS, "Not understood"), magic_card("c0", "{G}", "Draw a card. " * 308)),
    ("payments in a question", MAGIC + " --blank a '" + each('can pay "{#}"', 9, " or ") + "'", ""),
    ("permanents", f"{MAGIC} --turn 3 --steps f 'can pay \"{{1003}}\"'", 'card a costs "{0}" { create 1000 "Treasure token"; create 1 "Treasure token" }'),
    ("counters", f"{MAGIC} --turn 3 --steps f 'can pay \"{{9}}\"'",
     'card a to board costs "{0}" { gain 256 counters }; rule a makes 9 as "{C}" costs "{counter}"'),
    ("actions of a card", f"{MAGIC} --turn 3 --steps f 'Forest >= 9'", 'card a to board costs "{0}" { }\n' + each('action a costs "{#}" { draw 1 }', 9, "\n")),
    ("groups that mana is kept for", f"{MAGIC} --turn 3 --steps f 'cast a' " + each("--group g#=a", 65),
     'card a to board costs "{3}" { }\n' + each('rule a makes 1 as "{C}" only g#', 65, "\n")),
    ("decks in tune", "exodds-deck tune --size 60 --draw 7 --card a=1 --card b=1 --slot a=0..20 --slot b=0..19 a", ""),
    ("sets of counts in tune", "exodds-deck tune --size 60 --draw 7 c0 " + each("--card c#=10 --slot c#=0..10", 5), ""),
    ("questions", f"{DECK} " + each("a", 101), ""),
    ("lists", "exodds-deck compare --draw 7 a " + each("--list f", 21), "60 a"),
    ("names in swaps", "exodds-deck swaps --list f --draw 7 c0x", each("1 c#x", 201, "\n")),
    ("a grid", "exodds-deck ask --size 60 --draw 7 --vary a=0..20 --vary b=0..19 a", ""),
    ("values in a card", DATA, CARD + "[" + each('"x"', 100001, ",") + "]}"),
    ("depth of a card", DATA, CARD + "[" * 33 + "]" * 33 + "}"),
    ("an expression", f"exodds-dice {each('1', 5001, '+')}", ""),
    ("modifiers", f"exodds-dice 2d6{'kh1' * 21} --dialect foundry", ""),
    ("members of a group", f"exodds-dice '{{{each('d2', 101, ',')}}}kh1'", ""),
    ("expressions", "exodds-dice " + each("d2", 41), ""),
    ("a program", PROGRAM, "X: 1\n" * 200001),
    ("variables", PROGRAM, "\n".join(f"{capitals(i)}: 1" for i in range(2001))),
    ("functions", PROGRAM, "\n".join(f"function: {capitals(i).lower()} {{ result: 1 }}" for i in range(2001))),
    ("outputs", PROGRAM, "loop N over {1..10001} { output N }"),
    ("numbers in a program", PROGRAM, "output 2^63"),
    ("calls under way", PROGRAM, 'set "maximum function depth" to 99999 function: f N { result: [f N + 1] } output [f 1]'),
    ("a power", "exodds-dice '2**1025'", ""),
    ("values of a name", "exodds-dice d2+A --vary A=1..1001", ""),
    ("squares of a dice grid", "exodds-dice A+B --vary A=1..73 --vary B=1..137", ""),
    ("labels of a heat map", "exodds-dice A+B --vary A=1..41 --vary B=1..41 --chart c.svg", ""),
    ("words for outcomes", f"exodds-dice d2 --names '{each('#=a', 1001, ';')}'", ""),
    ("varied names", "exodds-dice A+B+C --vary A=1..2 --vary B=1..2 --vary C=1..2", ""),
    ("work, on dice that nearly always explode", "exodds-dice 'd1000!>1 > 5 * d6!' --dialect foundry", ""),
    ("rows of a table", "exodds-dice d400000", ""),
    ("curves", f"{PROGRAM} --vary A=1..2 --chart c.svg", "loop N over {1..41} { output N + A }"),
]

# With `#` for the size, the usual size, and what makes the file `f` of a size.
GROWTH = [
    ("exodds-dice #d6", 100, None),
    ("exodds-dice #d20kh5", 20, None),
    ("exodds-dice 3d6! --depth # --dialect roll20", 9, None),
    (PROGRAM, 100, lambda size: f"loop N over {{1..{size}}} {{ output [highest 2 of 4d6] + N }}"),
    ("exodds-deck ask --size # --card a=4 --card b=4 --game ygo --turn 3 'a and b'", 60, None),
    (f"{ZARD} --turn 2 --games # 'a in board >= 3'", 100_000, None),
    (LIST, 60, lambda size: each("1 c#x", size, "\n")),
    (DATA, 20_000, lambda size: each('{"name":"c#","supertype":"Trainer"}', size, "\n")),
    (MAGIC_DATA, 30_000, lambda size: FOREST + "".join(magic_card(f"c{i}", "{1}{G}", "Draw a card.") for i in range(size))),
    (DATA, 15_000, lambda size: "".join(map(yugioh_card, range(size)))),
    ("exodds-deck effects c0 --card-data f", 3, lambda size: magic_card("c0", "{G}", "Draw a card. " * size)),
    ("exodds-deck ask --game mtg --size 99 --card Forest=37 --card-data f $(seq -f '--card c%g=1' #)", 6,
     lambda size: FOREST + "".join(magic_card(f"c{i + 1}", f"{{{i % 6}}}" + "{G}" * (1 + i // 20)) for i in range(size))),
    (f"{MAGIC} --steps f --turn # 'can pay \"{{#}}{{G}}\"'", 3, lambda _: 'card a to board costs "{2}" { }; rule a makes 1 as "{C}"'),
    (f"{ZARD} --games 100 --steps f --turn # 'a in board >= 6'", 2, lambda _: "action a { draw 1 }"),
    ("exodds-dice '#d6! > #d8!'", 2, None),
    ("exodds-dice '4d6kh3 + 5 >= A' --vary A=1..#", 100, None),
    (LOG, 216, lambda size: "player,dice,count\n" + "".join(f"p{i // 216},{i // 36 % 6 + 1}{i // 6 % 6 + 1}{i % 6 + 1},5\n" for i in range(size))),
    (LOG, 100_000, lambda size: "player,dice\n" + "A,123\nB,356\n" * (size // 2)),
    ("exodds-chinchirorin ruin --bankroll 10 --goal #", 20, None),
    ("exodds-chinchirorin round --players #", 2, None),
    ("exodds-sutda bet --cap #", 2, None),
]


def run(command: str, text: str) -> tuple[int, float, int, str]:
    """The status, the seconds, the most memory in MiB, and standard error."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "f").write_text(text, "utf-8")
        Path(folder, "command").write_text(f"ulimit -v {KIBIBYTES}; {command} >/dev/null 2>errors")
        start = time.monotonic()
        # A child of this process would count this one's memory as its own.
        done = subprocess.run(["time", "-qf%M", "-omemory", "timeout", str(SECONDS), "bash", "command"], cwd=folder, check=False)
        return done.returncode, time.monotonic() - start, int(Path(folder, "memory").read_text()) >> 10, Path(folder, "errors").read_text()


def main() -> int:
    os.environ["PATH"] = os.environ["EXODDS_BIN"] + os.pathsep + os.environ["PATH"]
    faults = 0
    for name, command, text in PAST_LIMITS:
        status, seconds, memory, errors = run(command, text)
        is_refused = status == 2 and "limit" in errors and "machine's memory" not in errors
        faults += not is_refused
        print(f"{'ok' if is_refused else f'FAILED ({status})'}: {name}, {seconds:.1f} s, {memory} MiB",
              "" if is_refused else errors[:200], flush=True)
    for command, usual, file_of in GROWTH:
        runs = [run(command.replace("#", str(size)), file_of(size) if file_of else "") for size in (usual, 10 * usual)]
        faults += runs[0][0] != 0 or runs[1][0] not in (0, 2)
        print(f"{command}, at {usual} and ten times:",
              "; ".join(f"{seconds:.2f} s, {memory} MiB{f', status {status}' * (status != 0)}" for status, seconds, memory, _ in runs), flush=True)
    return 1 if faults else 0


if __name__ == "__main__":
    raise SystemExit(main())
