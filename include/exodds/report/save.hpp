#pragma once

#include <exodds/core/errors.hpp>

#include <filesystem>
#include <string_view>

namespace exodds::report {

/// Writes a whole file or none of it: on failure it throws `error`, and an existing file stays as it was.
/// A read-only file is never replaced.
void save(const std::filesystem::path& path, std::string_view contents);

} // namespace exodds::report

#ifndef EXODDS_COMPILED
#include <exodds/report/save.ipp>
#endif
