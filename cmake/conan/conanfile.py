import os
import re

from conan import ConanFile
from conan.tools.build import check_min_cppstd
from conan.tools.files import copy, load


class Exodds(ConanFile):
    name = "exodds"
    description = "Exact odds for dice and card games"
    license = "BSL-1.0"
    package_type = "header-library"
    settings = "os", "compiler"
    implements = ["auto_header_only"]
    no_copy_source = True

    @property
    def _checkout(self):
        return os.path.join(self.recipe_folder, "..", "..")

    def set_version(self):
        header = load(self, os.path.join(self._checkout, "include/exodds/core/version.hpp"))
        self.version = re.search(r'version = "(.+)"', header).group(1)

    def export_sources(self):
        for pattern in ("include/*", "LICENSE"):
            copy(self, pattern, self._checkout, self.export_sources_folder)

    def requirements(self):
        self.requires("boost/[>=1.74 <2]", libs=False)

    def validate(self):
        check_min_cppstd(self, 20)

    def package(self):
        copy(self, "include/*", self.source_folder, self.package_folder)
        copy(self, "LICENSE", self.source_folder, os.path.join(self.package_folder, "licenses"))

    def package_info(self):
        self.cpp_info.set_property("cmake_config_version_compat", "AnyNewerVersion")  # as in the CMake package
        self.cpp_info.bindirs = []
        self.cpp_info.libdirs = []
        self.cpp_info.requires = ["boost::headers"]
        if self.settings.compiler == "msvc":
            self.cpp_info.cxxflags = ["/utf-8"]
        if self.settings.os in ("Linux", "FreeBSD"):
            self.cpp_info.system_libs = ["pthread"]
