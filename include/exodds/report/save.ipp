#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/concat.hpp>
#include <exodds/report/save.hpp>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <string_view>
#include <system_error>

namespace exodds::report {

EXODDS_INLINE void save(const std::filesystem::path& path, std::string_view contents) {
  namespace fs = std::filesystem;
  const auto write_to = [&](const fs::path& target) {
    errno = 0;
    std::ofstream out(target, std::ios::binary);
    out.write(contents.data(), static_cast<std::streamsize>(contents.size()));
    out.close();
    return out ? std::error_code() : std::error_code(errno != 0 ? errno : EIO, std::generic_category());
  };
  const auto refusal = [&](std::string_view why) {
    const std::u8string name = path.u8string(); // Windows' code page may not have its letters
    return error(exodds::detail::concat("cannot write ", std::string(name.begin(), name.end()), ": ", why));
  };
  constexpr fs::perms any_write = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  std::error_code ignored;
  std::error_code fault;
  const fs::file_status old = fs::status(path, ignored);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    fault = write_to(path); // a device or a pipe cannot be replaced
  } else if (fs::exists(old) &&
             ((old.permissions() & any_write) == fs::perms::none || !std::ofstream(path, std::ios::app))) {
    throw refusal("it is read-only"); // renaming would not notice
  } else {
    const fs::path target = fs::exists(old) ? fs::canonical(path, fault) : path;
    const fs::path draft =
        target.parent_path() / exodds::detail::concat(".exodds-", std::random_device{}(), ".part");
    if (!fault) fault = write_to(draft);
    if (!fault && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    if (!fault) fs::rename(draft, target, fault);
    if (fault) fs::remove(draft, ignored);
  }
  if (fault) throw refusal(fault.message());
}

} // namespace exodds::report
