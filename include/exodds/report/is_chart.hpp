#pragma once

#include <exodds/report/detail/canvas.hpp>

#include <string_view>

namespace exodds::report {

/// Whether a file starts as those of `to_svg` do, in every release. One that a drawing program has saved
/// again does not, since it is now somebody's own work.
inline bool is_chart(std::string_view start) {
  const std::string_view first_line = start.substr(0, start.find_first_of("\r\n"));
  return first_line.starts_with(detail::canvas::tag_start) && first_line.ends_with(detail::canvas::tag_end);
}

} // namespace exodds::report
