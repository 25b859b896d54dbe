"""The manual's code blocks. Run as a script, it writes the C++ as one source file for Catch2 and one for GoogleTest.

A `cpp` block is a whole program, a file of tests, or statements that go on from the page's earlier ones. A `text`
block straight after it is its output. In a `console` block, each `$ ` line is run. A line `...` stands for any.
"""
import pathlib
import re
import sys
from typing import NamedTuple

from common import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# C++ that a release showed moves to a page there when the manual no longer has it.
PAGES_WITH_CPP = PAGES + sorted((ROOT / "tests" / "compatibility").glob("*.md"))


class Block(NamedTuple):
    language: str
    text: str
    output: str


def blocks(page: pathlib.Path) -> list[Block]:
    pattern = r"^```(\w+)\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?"
    return [Block(*found) for found in re.findall(pattern, page.read_text("utf-8"), flags=re.S | re.M)]


def is_for_gtest(block: Block) -> bool:
    return block.language == "cpp" and "<gmock/gmock.h>" in block.text


def source() -> str:
    # GoogleTest has a namespace of that name, and each snippet must compile beside it.
    includes, code = ['#include "catch.hpp"', "#undef NDEBUG", "#include <cassert>", "#include <iostream>"], ["namespace testing {}"]
    for number, page in enumerate(PAGES_WITH_CPP):
        outside, inside = [], []
        for index, block in enumerate(blocks(page)):
            if block.language != "cpp" or is_for_gtest(block):
                continue
            includes += re.findall(r"^#include <(?!catch2/).*", block.text, flags=re.M)
            text = re.sub(r"^#include .*", "", block.text, flags=re.M)
            inside.append(f'std::cout << "<<block {index}>>\\n";')
            if "int main()" in text or "TEST_CASE" in text:
                text = re.sub(r'(TEST_CASE\("[^"]*")', rf'\1, "[.{page.stem}-{index}]"', text)
                outside.append(text.replace("int main()", f"void main{index}()"))
                inside.append(f"main{index}();" if "int main()" in text else "")
            else:
                inside.append(text)
        code += [f"namespace page{number} {{", *outside, f'TEST_CASE("{page.name}") {{', *inside,
                 'std::cout << "<<block end>>\\n";', "}", "}"]
    return "\n".join(includes + code) + "\n"


if __name__ == "__main__":
    pathlib.Path(sys.argv[1]).write_text(source(), "utf-8")
    pathlib.Path(sys.argv[2]).write_text("".join(block.text for page in PAGES_WITH_CPP for block in blocks(page) if is_for_gtest(block)), "utf-8")
