"""Every output that the manual shows is what the code prints, and every link leads somewhere."""
import hashlib
import pathlib
import re
import shutil
import tempfile
import unittest

from common import DATA, ROOT, shell
from manual import PAGES, PAGES_WITH_CPP, blocks, is_for_gtest


def anchors(page: pathlib.Path) -> set[str]:
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall(r"^#+ (.*)", prose, flags=re.M)}


class Manual(unittest.TestCase):
    def assert_shows(self, shown: str, printed: str) -> None:
        pattern = "".join(r"(?:.*\n)*?" if line == "..." else re.escape(line) + r"\n" for line in shown.splitlines())
        self.assertTrue(re.fullmatch(pattern, printed), f"\nshown:\n{shown}\nprinted:\n{printed}")

    def test_snippets(self) -> None:
        for page in PAGES_WITH_CPP:
            done = shell(f"manual-snippets {page.name}")
            self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
            printed = dict(re.findall(r"<<block (\d+)>>\n(.*?)(?=<<block)", done.stdout, flags=re.S))
            for index, block in enumerate(blocks(page)):
                with self.subTest(page=page.name, block=index):
                    if is_for_gtest(block):
                        done = shell("manual-gtest-snippets")
                        if done.returncode == 127:
                            self.skipTest("GoogleTest is not installed")
                        self.assert_shows(block.output, done.stdout)
                    elif "TEST_CASE" in block.text:  # it shows an output only if it is meant to fail
                        done = shell(f"manual-snippets '[{page.stem}-{index}]'")
                        self.assertEqual(done.returncode != 0, bool(block.output), done.stdout)
                        self.assert_shows(block.output or "...", done.stdout)
                    elif block.language == "cpp":
                        self.assert_shows(block.output, printed[str(index)])

    def test_each_released_snippet_is_among_those_that_run(self) -> None:
        running = {hashlib.sha256(block.text.encode()).hexdigest()[:12] for page in PAGES_WITH_CPP for block in blocks(page)}
        released = (ROOT / "tests/compatibility/snippets.txt").read_text("utf-8").splitlines()
        self.assertGreater(len(released), 0)
        self.assertEqual([line for line in released if line.split()[0] not in running], [])

    def test_commands_and_charts(self) -> None:
        for page in PAGES:
            with tempfile.TemporaryDirectory() as folder:
                shutil.copytree(DATA, folder, dirs_exist_ok=True)
                for block in blocks(page):
                    runs = re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block.text, flags=re.M)
                    for command, shown in runs if block.language == "console" else []:
                        with self.subTest(page=page.name, command=command):
                            done = shell(f"set -o pipefail; {{ {command}\n}} 2>&1", folder)
                            self.assert_shows(shown, done.stdout)
                            self.assertEqual(done.returncode, 2 if shown.startswith("error: ") else 0, done.stdout)
                for name in re.findall(r"\]\((.*?\.svg)\)", page.read_text("utf-8")):
                    drawn = pathlib.Path(folder, pathlib.Path(name).name)
                    self.assertEqual(drawn.read_bytes(), (page.parent / name).read_bytes(), name)

    def test_links(self) -> None:
        for page in PAGES:
            prose = re.sub(r"```.*?```|`.*?`", "", page.read_text("utf-8"), flags=re.S)
            for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)", prose):
                with self.subTest(page=page.name, name=name, anchor=anchor):
                    target = page.parent / name if name else page
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors(target))
            self.assertTrue(page == PAGES[0] or f"(docs/{page.name})" in (ROOT / "README.md").read_text("utf-8"), page)


if __name__ == "__main__":
    unittest.main()
