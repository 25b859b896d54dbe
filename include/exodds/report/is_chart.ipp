#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/report/detail/canvas.hpp>
#include <exodds/report/is_chart.hpp>

#include <string_view>

namespace exodds::report {

EXODDS_INLINE bool is_chart(std::string_view start) {
  const std::string_view first_line = start.substr(0, start.find_first_of("\r\n"));
  return first_line.starts_with(detail::canvas::tag_start) && first_line.ends_with(detail::canvas::tag_end);
}

} // namespace exodds::report
