#pragma once

#include <exodds/core/detail/ascii.hpp>
#include <exodds/core/detail/fail.hpp>
#include <exodds/core/detail/quote.hpp>

#include <string_view>

namespace exodds::sutda::detail {

using namespace exodds::detail;

/// The kind of each card, two to a month: gwang, yeol or tti.
inline constexpr std::string_view kinds = "GTYTGTYTYTYTYTGYYTYT";

/// The letter for a spelling of a kind, or 0.
constexpr char kind_spelled(std::string_view text) {
  if (text == "G" || text == "g" || text == "광" || text == "光") return 'G';
  if (text == "Y" || text == "y" || text == "열" || text == "열끗") return 'Y';
  if (text == "T" || text == "t" || text == "띠") return 'T';
  // The same three as macOS saves them, a jamo at a time.
  return text == "\u1100\u116A\u11BC"   ? 'G'
         : text == "\u110B\u1167\u11AF" ? 'Y'
         : text == "\u1104\u1175"       ? 'T'
                                        : '\0';
}

} // namespace exodds::sutda::detail
