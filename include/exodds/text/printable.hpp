#pragma once

#include <exodds/text/detail/escaped.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace exodds::text {

/// Valid UTF-8 on one line, with nothing that a terminal would act on.
inline std::string printable(std::string_view text) {
  return detail::escaped(text, [](char32_t c) -> std::optional<std::string> {
    if (detail::is_direction_mark(c)) return "";
    if (detail::is_control(c)) return " ";
    return std::nullopt;
  });
}

} // namespace exodds::text
