#pragma once

// Small pieces for reading values and wording messages.

#include <exodds/core/detail/ascii.hpp>
#include <exodds/core/detail/quote.hpp>
#include <exodds/core/detail/show.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace exodds::text {

using exodds::detail::concat; // any values as one string, each in its own notation
using exodds::detail::join;
using exodds::detail::quote;
using exodds::detail::trim;

/// Trimmed pieces between any of the separators, empty ones included.
inline std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (;;) {
    const std::size_t end = text.find_first_of(separators);
    pieces.push_back(trim(text.substr(0, end)));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

inline std::vector<std::string_view> split_nonempty(std::string_view text, std::string_view separators) {
  auto pieces = split(text, separators);
  std::erase(pieces, std::string_view{});
  return pieces;
}

inline std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

} // namespace exodds::text

namespace exodds::detail {
using namespace exodds::text;
} // namespace exodds::detail
