"""Builds a real consumer outside the tree, each way that the README offers."""
import json
import os
import pathlib
import shutil
import subprocess
import tarfile
import tempfile
import unittest

from common import ROOT

CMAKE, BUILD, CXX = os.environ["CMAKE"], os.environ["EXODDS_BUILD"], os.environ["CXX"]


def run(*command: object, **environment: str) -> str:
    done = subprocess.run([str(part) for part in command], env={**os.environ, **environment}, check=False,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert done.returncode == 0, done.stdout
    return done.stdout


class Package(unittest.TestCase):
    def setUp(self) -> None:
        self.work = pathlib.Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.work)
        shutil.copytree(ROOT / "tests" / "package", self.work / "consumer")

    def moved_install(self) -> pathlib.Path:
        run(CMAKE, "--install", BUILD, "--prefix", self.work / "first")
        return (self.work / "first").rename(self.work / "moved")

    def check_consumer(self, *options: str) -> None:
        run(CMAKE, "-S", self.work / "consumer", "-B", self.work / "build", *options,
            "-DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON")
        run(CMAKE, "--build", self.work / "build")
        self.assertEqual(run(self.work / "build" / "consumer"), "38962/97527")

    def test_find_package_after_a_move(self) -> None:
        parts = "compiled;card_data" if pathlib.Path(BUILD, "bin/test-card_data").exists() else "compiled"
        self.check_consumer("-DWAY=find_package", f"-DCMAKE_PREFIX_PATH={self.moved_install()}", f"-DPARTS={parts}")

    def test_a_part_that_is_missing_is_named(self) -> None:
        with self.assertRaisesRegex(AssertionError, "exodds has no card_data here"):
            self.check_consumer("-DWAY=find_package", f"-DCMAKE_PREFIX_PATH={self.moved_install()}", "-DPARTS=card_data",
                                "-DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON")

    def test_add_subdirectory(self) -> None:
        self.check_consumer("-DWAY=add_subdirectory", f"-DSOURCE={ROOT}")

    def test_fetch_content_without_boosts_config_file(self) -> None:
        source = self.work / "source"
        for folder in ("include", "cmake"):
            shutil.copytree(ROOT / folder, source / folder)
        shutil.copy(ROOT / "CMakeLists.txt", source)
        for words in ("init -b main", "add .", "-c user.name=test -c user.email=test@example.com commit -m test"):
            run("git", "-C", source, *words.split())
        self.check_consumer(f"-DSOURCE={source}", "-DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON")

    def test_pkg_config_gives_a_plain_include_path(self) -> None:
        prefix = self.moved_install()
        flags = run("pkg-config", "--cflags", "exodds", PKG_CONFIG_PATH=str(prefix / "share" / "pkgconfig")).split()
        self.assertEqual([pathlib.Path(flag[2:]).resolve() for flag in flags], [(prefix / "include").resolve()])
        run(CXX, "-std=c++20", *flags, self.work / "consumer" / "main.cpp", "-o", self.work / "plain")
        self.assertEqual(run(self.work / "plain"), "38962/97527")

    def test_a_source_archive_leaves_out_the_build_wherever_the_source_is(self) -> None:
        source = self.work / "c++ (games)"
        for folder in ("include", "cmake"):
            shutil.copytree(ROOT / folder, source / folder)
        for name in ("CMakeLists.txt", "LICENSE"):
            shutil.copy(ROOT / name, source)
        run(CMAKE, "-S", source, "-B", source / "build", "-DEXODDS_BUILD_TESTS=OFF", "-DEXODDS_BUILD_PROGRAMS=OFF")
        run(pathlib.Path(CMAKE).with_name("cpack"), "--config", source / "build/CPackSourceConfig.cmake", "-B", self.work / "out")
        with tarfile.open(next(self.work.glob("out/exodds-*.tar.gz"))) as archive:
            names = {pathlib.PurePath(name).name for name in archive.getnames()}
        self.assertEqual(names & {"deck.hpp", "CMakeCache.txt"}, {"deck.hpp"})

    def test_the_cpack_archive_serves_a_project_and_its_programs_run(self) -> None:
        run(pathlib.Path(CMAKE).with_name("cpack"), "--config", f"{BUILD}/CPackConfig.cmake", "-B", self.work)
        shutil.unpack_archive(next(self.work.glob("exodds-*.tar.gz")), self.work / "unpacked")
        prefix = next((self.work / "unpacked").iterdir())
        self.assertTrue(any(prefix.rglob("LICENSE")))
        self.check_consumer("-DWAY=find_package", f"-DCMAKE_PREFIX_PATH={prefix}")
        for built in set(pathlib.Path(BUILD, "bin").glob("exodds-*")) - {pathlib.Path(BUILD, "bin/exodds-bench")}:
            self.assertEqual(run(prefix / "bin" / built.name), run(built))

    def test_the_vcpkg_port_has_the_librarys_version(self) -> None:
        version = json.loads((ROOT / "cmake/vcpkg/exodds/vcpkg.json").read_text("utf-8"))["version"]
        self.assertIn(f'version = "{version}"', (ROOT / "include/exodds/core/version.hpp").read_text("utf-8"))


if __name__ == "__main__":
    unittest.main()
