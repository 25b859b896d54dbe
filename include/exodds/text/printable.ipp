#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/text/detail/escaped.hpp>
#include <exodds/text/printable.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace exodds::text {

EXODDS_INLINE std::string printable(std::string_view text) {
  return detail::escaped(text, [](char32_t c) -> std::optional<std::string> {
    if (detail::is_direction_mark(c)) return "";
    if (detail::is_control(c)) return " ";
    return std::nullopt;
  });
}

} // namespace exodds::text
