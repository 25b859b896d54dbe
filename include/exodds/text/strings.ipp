#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/text/strings.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::text {

EXODDS_INLINE std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (;;) {
    const std::size_t end = text.find_first_of(separators);
    pieces.push_back(trim(text.substr(0, end)));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

EXODDS_INLINE std::vector<std::string_view> split_nonempty(std::string_view text,
                                                           std::string_view separators) {
  auto pieces = split(text, separators);
  std::erase(pieces, std::string_view{});
  return pieces;
}

EXODDS_INLINE std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

} // namespace exodds::text
