"""Every public value type has a `<<`, which shows all of it."""
import re
import unittest

from compile_errors_test import compile_errors
from structure_test import HEADERS, LIBRARY, layer_of, public_names

# They do work or hold code, and are not values that a test would compare.
NOT_VALUES = {"calculator", "chooser", "customs", "handed_over", "line_reader", "random_source", "record_reader", "relay", "work_meter"}
CODE_FIELDS = {"progress"}
NAMESPACES = {"core": "", "counting": "", "play": "deck::"}
PUBLIC = [(header, header.read_text("utf-8")) for header in HEADERS
          if header.suffix == ".hpp" and "detail" not in header.parts and header.stem != "catch2" and layer_of(header) != "card_data"]


class Printing(unittest.TestCase):
    def test_each_type_can_be_printed(self) -> None:
        includes, uses = ["#include <ostream>"], []
        for header, text in PUBLIC:
            includes.append(f"#include <exodds/{header.relative_to(LIBRARY).as_posix()}>")
            space = "exodds::" + NAMESPACES.get(layer_of(header), layer_of(header) + "::")
            for name in re.findall(r"(?<!>\n)^(?:class|struct|enum class) (\w+) \{", text, flags=re.M):
                if ("", name) in public_names(text) and name not in NOT_VALUES:
                    uses.append(f"void print{len(uses)}(std::ostream& out, const {space}{name}& value) {{ out << value; }}")
        self.assertGreater(len(uses), 100)
        self.assertEqual(compile_errors("\n".join(includes + uses)), [])

    def test_no_field_or_enumerator_is_left_out(self) -> None:
        for _, text in PUBLIC:
            bare = re.sub(r"//.*", "", text)
            for name, listed in re.findall(r"EXODDS_PRINTS_ENUMERATORS\((\w+),([^)]*)\)", bare):
                self.assertEqual(re.findall(r"\w+", listed), re.findall(r"\w+", re.findall(rf"enum class {name} \{{([^}}]*)", bare)[0]))
            for name, body, listed in re.findall(r"^struct (\w+) \{\n((?:(?!^\}).)*?)EXODDS_PRINTS_FIELDS\(\w+,(.*?)\)\n", bare, flags=re.S | re.M):
                fields = {field for owner, field in public_names(f"struct {name} {{\n{body}\n}};") if owner and f"{field}(" not in body}
                self.assertEqual(fields - set(re.findall(r"\w+", listed)) - CODE_FIELDS, set(), name)


if __name__ == "__main__":
    unittest.TestCase.maxDiff = None
    unittest.main()
