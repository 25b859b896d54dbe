"""A near miss, of a fold evaluator's member or of a call, does not compile, and the error says what to write."""
import collections
import os
import re
import subprocess
import unittest

START, STEP = "int start() const { return 0; }", "int step(int sum, int, int count) const { return sum + count; }"
RIGHT = f"{START} {STEP} int finish(int sum) const {{ return sum; }} static bool settled(int) {{ return false; }}"
WRONG = [(f"{START} {STEP} {member}", words) for member, words in (
    ("int finish(int sum) { return sum; }", "`finish` must be"),
    ("int finish(int& sum) const { return sum; }", "`finish` must be"),
    ("int finish(auto sum, int) const { return sum; }", "`finish` must be"),
    ("private: int finish(int sum) const { return sum; }", "`finish` must be"),
    ("double finish(int sum) const { return sum; }", "`finish` must return"),
    ("bool settled(int) { return true; }", "`settled` must be"),
    ("void settled(int) const {}", "`settled` must be"),
    ("bool lowest_first = true;", "`lowest_first` must be"),
    ("static constexpr bool lowest_first() { return true; }", "`lowest_first` must be"),
)] + [(f"{START} int step(int sum, int, int) {{ return sum; }}", "needs `State step"),
      (f"{START} long step(int sum, int, int) const {{ return sum; }}", "needs `State step"),
      (f"int start() {{ return 0; }} {STEP}", "needs `State start")]


POOL = "exodds::pool(exodds::die(6), 3).evaluate({})"
OTHER_USES = ("exodds::deal(std::vector{{1, 2}}, 1).evaluate({})", POOL.format("exodds::jointly(exodds::largest_set(), {})"))


def compile_errors(source: str) -> list[str]:
    includes = [f"-I{folder}" for folder in os.environ["EXODDS_INCLUDES"].split("|") if folder != "/usr/include"]
    done = subprocess.run([os.environ["CXX"], "-std=c++20", "-fsyntax-only", "-DEXODDS_COMPILED", *includes, "-x", "c++", "-"],
                          input=source, capture_output=True, text=True, check=False)
    return re.findall(r"error: .*", done.stderr)


def errors_from(uses: list[tuple[str, str]]) -> list[str]:
    """Compiles each struct's members and its use, all in one unit."""
    source = "#include <exodds/counting.hpp>\n" + "".join(
        f"struct fold{i} {{ {members} }};\nvoid use{i}() {{ (void){use.format(f'fold{i}()')}; }}\n" for i, (members, use) in enumerate(uses))
    return compile_errors(source)


class FoldMembers(unittest.TestCase):
    def test_the_right_members_compile(self) -> None:
        self.assertEqual(errors_from([(RIGHT, use) for use in (POOL, *OTHER_USES)]), [])

    def test_each_near_miss_is_named(self) -> None:
        cases = [(members, POOL, words) for members, words in WRONG] + [(WRONG[0][0], use, WRONG[0][1]) for use in OTHER_USES]
        for batch in (cases[:7], cases[7:]):  # clang stops after 20 errors
            errors = errors_from([case[:2] for case in batch])
            for words, count in collections.Counter(case[2] for case in batch).items():
                self.assertEqual(sum(words in error for error in errors), count, words)


class Slips(unittest.TestCase):
    def test_each_says_what_to_write(self) -> None:
        slips = (("exodds::coin(0.006)", "write `coin({6, 1000})`"),
                 ("exodds::die(6).transform([](int sides) {{ return exodds::die(sides); }})", "write `and_then`"),
                 ("exodds::die(6).and_then([](int face) {{ return face + 1; }})", "write `transform`"))
        errors = errors_from([("", use) for use, _ in slips])
        self.assertEqual(len(errors), len(slips))
        for _, words in slips:
            self.assertEqual(sum(words in error for error in errors), 1, words)

    def test_a_roll_takes_no_floating_point(self) -> None:
        errors = compile_errors("#include <exodds/testing/chooser.hpp>\nvoid f(exodds::random_source& a, exodds::testing::chooser& b) "
                                "{ a.between(0.f, 1.f); a.chance(2.5, 100); b.between(1, 6.0); a.between(0U, 'a'); }")
        self.assertEqual(["whole numbers" in error for error in errors], [True] * 3)

    def test_a_rank_must_have_an_order(self) -> None:
        errors = compile_errors("#include <exodds/chinchirorin/audit.hpp>\nstruct rank { int kind; };\nrank rank_of(int, int, int);\n"
                                "auto report = audit_ranks(exodds::chinchirorin::kaiji, rank_of);")
        self.assertIn("a rank needs an order", errors[0])

    def test_a_sutda_ranker_of_numbers_must_say_what_they_mean(self) -> None:
        errors = compile_errors("#include <exodds/sutda/audit.hpp>\nint rank(int, int);\nauto report = audit_ranks(exodds::sutda::basic, rank);")
        self.assertEqual(["a.month()" in error for error in errors], [True])


if __name__ == "__main__":
    unittest.main()
