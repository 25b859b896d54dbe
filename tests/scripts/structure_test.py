"""Includes point one way, and the reference has every public name in its place."""
import graphlib
import pathlib
import re
import unittest

from common import ROOT

LIBRARY = ROOT / "include" / "exodds"
HEADERS = sorted(LIBRARY.rglob("*.[hi]pp"))
PROGRAMS = ROOT / "examples" / "programs"
MAY_INCLUDE = {"core": set(), "counting": {"core"}, "text": {"core"}, "report": {"core", "text"}, "card_data": {"core", "text", "deck"},
               "play": {"core", "text"}, "deck": {"core", "text", "counting", "play"}, "turns": {"core", "text", "play", "deck"},
               **{layer: {"core", "text", "counting"} for layer in ("chinchirorin", "sutda", "dice", "testing")}}
DOORS_TO_TURNS = {"deck/turns.ipp", "deck/effects.ipp", "deck/overview.ipp"}  # they define the public names that stand for the turns layer
DOORS_TO_TESTING = ("throw_log", "game_record", "audit")  # a game's files that start so join it to the testing layer
# What the language or the standard library asks of a type, and what the comments mark as the library's own.
PLUMBING = {"begin", "end", "iterator", "value_type", "limbs_of", "parts_of", "decltype", "namespace", "operator", "node", "nodes", "action_type", "requires", "static_assert", "bool", "true", "void", "int", "to_string"}


Name = tuple[str, str]  # its owner, which is empty at namespace scope, and itself


def layer_of(header: pathlib.Path) -> str:
    return header.relative_to(LIBRARY).parts[0].removesuffix(".hpp")


def public_names(text: str) -> set[Name]:
    """Relies on clang-format: a declaration is at the margin, and a member two spaces in."""
    text = re.sub(r"^namespace detail \{.*?^\} // namespace detail", "", text, flags=re.S | re.M)
    text = re.sub(r"^namespace exodds::detail \{.*?^\} // namespace exodds::detail", "", text.replace("EXODDS_LAZY ", ""), flags=re.S | re.M)
    text = re.sub(r"^(?:private|protected):.*?^\};", "};", re.sub(r" *//.*|^ *EXODDS_PRINTS_\w+\((?:[^()]|\(\))*\)", "", text, flags=re.M), flags=re.S | re.M)
    names = re.findall(r"^(?:class|struct|enum class|concept|using) (\w+)", text, flags=re.M)
    names += re.findall(r"^inline constexpr .*?(\w+)(?: =|;|\{)", text, flags=re.M)
    declaration = r"(?!template|using|concept|inline constexpr|return)[\w\[][^(=\n]*?\b(?<!operator )(\w+)\("
    names += re.findall("^" + declaration, text, flags=re.M)
    found = {("", name) for name in names}
    for owner, body in re.findall(r"^(?:class|struct) (\w+)[^;\n]*\{\n(.*?)^\};", text, flags=re.S | re.M):
        found |= {(owner, name) for name in re.findall("^  " + declaration, body, flags=re.M) if name != owner}
        for fields in re.findall(r"^  (?!using|friend|template)\w[^(\n]*?(?<!,) (\w+(?:, \w+)*)(?: = .*|\{.*\})?;$", body, flags=re.M):
            found |= {(owner, name) for name in fields.split(", ")}
    for owner, values in re.findall(r"^enum class (\w+) \{(.*?)\}", text, flags=re.S | re.M):
        found |= {(owner, name) for name in re.findall(r"\w+", values) if not re.search(r"[a-z]\d+$", name)}
    return {(owner, name) for owner, name in found if not name.endswith("_") and name not in PLUMBING}


def documented_names(section: str) -> set[Name]:
    """A word counts only where it names something, and not as an argument. A member or a value counts only beside its owner."""
    found: set[Name] = set()
    owners: set[str] = set()
    for row in section.splitlines():
        spans = re.findall(r"`([^`]+)`", row)
        called = {name for span in spans for name in re.findall(r"(?<![.\w])(\w+)[({<]", span)}
        heads = {name for span in spans for name in re.findall(r"^(?:\".*\")?(\w+)(?:$|::)", span)}
        # A row that starts with a member goes on from the one above it.
        owners = called | heads | (owners if row.startswith("| `.") else set())
        members = heads | {name for span in spans for name in re.findall(r"(?:^\.?|::)(\w+)", span)}
        found |= {("", name) for name in called | heads} | {(owner, name) for owner in owners for name in members}
        for owner, fields in re.findall(r"(\w+)\{([^{}`]*)\}", row):
            found |= {(owner, name) for name in re.findall(r"\w+", fields)}
    return found


def undocumented(reference: str) -> list[str]:
    sections = dict(re.findall(r"^## `<exodds/(\w+)\.hpp>`(.*?)(?=^## |\Z)", reference, flags=re.S | re.M))
    documented = {layer: documented_names(section) for layer, section in sections.items()}
    documented["play"] = documented["deck"]  # its few public names are in that namespace
    return sorted({f"{layer_of(header)}: {'.'.join(filter(None, name))}" for header in HEADERS
                   if header.suffix == ".hpp" and "detail" not in header.parts
                   for name in public_names(header.read_text("utf-8")) - documented[layer_of(header)]})


class Structure(unittest.TestCase):
    def test_includes_point_one_way(self) -> None:
        for header in HEADERS:
            layer = layer_of(header)
            for target in re.findall(r'#include [<"](.+)[>"]', header.read_text("utf-8")):
                parts = target.removesuffix(".hpp").split("/")
                if parts[0] == "exodds":
                    door = "turns" if header.relative_to(LIBRARY).as_posix() in DOORS_TO_TURNS else "testing" if header.stem.startswith(DOORS_TO_TESTING) else layer
                    self.assertIn(parts[1], MAY_INCLUDE[layer] | {layer, door}, header)
                elif "." in target:
                    self.assertIn(parts[0], {"boost", header.stem, "nlohmann" if layer == "card_data" else "boost"}, header)

    def test_no_headers_include_each_other(self) -> None:
        """A header and its definitions count as one."""
        includes: dict[str, set[str]] = {}
        for header in HEADERS:
            name = header.relative_to(LIBRARY).with_suffix("").as_posix()
            includes.setdefault(name, set()).update(set(re.findall(r"#include <exodds/(.+)\.[hi]pp>", header.read_text("utf-8"))) - {name})
        self.assertIn("core/distribution_builder", includes["core/distribution"])
        graphlib.TopologicalSorter(includes).prepare()

    def test_the_compiled_library_has_each_file_of_definitions_once(self) -> None:
        compiled = [name for unit in (LIBRARY / "compiled").glob("*.cpp") for name in re.findall(r"<exodds/(.+\.ipp)>", unit.read_text("utf-8"))]
        self.assertEqual(sorted(compiled), sorted(path.relative_to(LIBRARY).as_posix() for path in HEADERS if path.suffix == ".ipp"))

    def test_only_core_and_the_counting_kernels_see_limbs(self) -> None:
        seeing = {header.relative_to(ROOT / "include" / "exodds").as_posix() for header in HEADERS
                  if re.search(r"\b(limb|limb_span|limb_view|limbs_of|weight_table|sorted_weights)\b", re.sub(r"//.*", "", header.read_text("utf-8")))}
        self.assertIn("counting/detail/fold.hpp", seeing)
        self.assertEqual({path for path in seeing if not path.startswith(("core/", "counting/detail/"))}, set())

    def test_the_programs_use_no_detail_and_the_commands_no_terminal(self) -> None:
        sources = sorted([*PROGRAMS.rglob("*.?pp"), *(ROOT / "examples/web/engine").glob("*.?pp")])
        self.assertGreater(len(sources), 20)
        for source in sources:
            text = source.read_text("utf-8")
            self.assertNotRegex(text, r"\bdetail\b", source)
            if "commands" in source.relative_to(ROOT).parts:
                self.assertNotRegex(text, r'#include [<"](CLI|iostream|fstream|filesystem|cstdio|unistd|.*cli/)', source)

    def test_every_public_name_is_in_the_reference(self) -> None:
        self.assertEqual(undocumented((ROOT / "docs" / "reference.md").read_text("utf-8")), [])

    def test_a_common_word_elsewhere_does_not_document_a_name(self) -> None:
        reference = (ROOT / "docs" / "reference.md").read_text("utf-8")
        for old, new, lost in (("estimate{value, low", "estimate{low", "play: estimate.value"), ("`.size()`, `.outcomes()`", "`.outcomes()`", "core: distribution.size"),
                               ("`die(sides, limits)`, ", "", "counting: die"), ("`ttadang`, ", "", "sutda: bet_move.ttadang")):
            self.assertEqual(undocumented(reference.replace(old, new)), [lost])


if __name__ == "__main__":
    unittest.TestCase.maxDiff = None
    unittest.main()
