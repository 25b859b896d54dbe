#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/sutda/detail/hand_spellings.hpp>
#include <exodds/sutda/parse_hand.hpp>
#include <exodds/text/names.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::sutda {

EXODDS_INLINE hand parse_hand(std::string_view text) {
  static const std::map<std::string, hand> by_spelling = detail::hands_by_spelling();
  if (const auto found = by_spelling.find(detail::bare(text)); found != by_spelling.end())
    return found->second;
  std::vector<std::string> ids;
  ids.reserve(all_hands.size());
  for (const hand held : all_hands) ids.push_back(to_string(held));
  throw detail::unknown_name("hand", text, ids);
}

} // namespace exodds::sutda
