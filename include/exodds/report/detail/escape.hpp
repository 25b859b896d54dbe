#pragma once

// Users' text stays text in every format, and comes out as valid UTF-8.

#include <exodds/text/context.hpp>
#include <exodds/text/detail/escaped.hpp>
#include <exodds/text/names.hpp>
#include <exodds/text/printable.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace exodds::report::detail {

using namespace exodds::detail;

inline std::string json_string(std::string_view text) {
  const auto escape = [](char32_t c) -> std::optional<std::string> {
    constexpr std::string_view hex = "0123456789abcdef";
    if (is_control(c) || is_direction_mark(c))
      return concat("\\u", hex[c >> 12U], hex[c >> 8U & 15U], hex[c >> 4U & 15U], hex[c & 15U]);
    if (c == '"' || c == '\\') return concat('\\', static_cast<char>(c));
    return std::nullopt;
  };
  return concat('"', escaped(text, escape), '"');
}

inline std::string xml_text(std::string_view text) {
  return escaped(printable(text), [](char32_t c) -> std::optional<std::string> {
    switch (c) {
    case '<': return "&lt;";
    case '>': return "&gt;";
    case '&': return "&amp;";
    case '"': return "&quot;";
    default: return std::nullopt;
    }
  });
}

inline std::string markdown_text(std::string_view text) {
  return escaped(printable(text), [](char32_t c) -> std::optional<std::string> {
    if (std::u32string_view(U"\\`*_[]<>|&~#$").find(c) == std::u32string_view::npos) return std::nullopt;
    return concat('\\', static_cast<char>(c));
  });
}

/// A leading apostrophe stops a spreadsheet from running the text as a formula.
inline std::string csv_text(std::string_view text) {
  std::string field = printable(text);
  if (const std::string_view start = trim(field); start.find_first_of("=+-@") == 0) field = '\'' + field;
  return field.find_first_of(",\";") == std::string::npos
             ? field
             : concat('"', replace_all(field, "\"", "\"\""), '"');
}

} // namespace exodds::report::detail
