#pragma once

// Every rule, declared once. A new rule is a field of `rules` and a row of the table at the end.

#include <exodds/core/detail/fail.hpp>
#include <exodds/core/detail/rule_table.hpp>
#include <exodds/sutda/rule_set.hpp>

#include <string>
#include <string_view>
#include <tuple>

namespace exodds::sutda::detail {

using namespace exodds::detail;

struct number_kind {};

/// One of two numbers.
struct either_kind : number_kind {
  int first, second;

  constexpr void require_valid(std::string_view name, int value) const {
    if (value != first && value != second)
      fail(stating(name, value) + ", but must be " + std::to_string(first) + " or " + std::to_string(second));
  }
};

struct switch_kind {};

struct bonus_kind {};

template <bool rules::*Field>
constexpr auto switch_rule(std::string_view name, std::string_view help) {
  return rule({name, "on|off", help}, switch_kind(), field<Field>());
}

inline constexpr std::tuple rule_table{
    rule({"players", "N", "Seats: 2 to 10, or 2 to 6 with three cards"}, number_kind(),
         field<&rules::players>()),
    rule({"cards", "2|3", "Cards dealt to each seat"}, either_kind{{}, 2, 3}, field<&rules::cards_dealt>()),
    switch_rule<&rules::amhaeng_eosa>("amhaeng-eosa", "4Y 7Y beats gwang-ttaeng"),
    switch_rule<&rules::mung_gusa>("mung-gusa", "4Y 9Y forces a redeal up to a ttaeng"),
    switch_rule<&rules::ttaengjabi>("ttaengjabi", "3G 7Y beats 1-ttaeng to 9-ttaeng"),
    switch_rule<&rules::gusa>("gusa", "A 4 and a 9 force a redeal up to alli"),
    rule({"mung-gusa-limit", "9|10", "The highest ttaeng that mung-gusa undoes"}, either_kind{{}, 9, 10},
         field<&rules::mung_gusa_limit>()),
    switch_rule<&rules::any_amhaeng_eosa>("any-amhaeng-eosa", "Any 4 and 7 count"),
    switch_rule<&rules::any_ttaengjabi>("any-ttaengjabi", "Any 3 and 7 count"),
    switch_rule<&rules::rank_gwang>("rank-gwang", "1G 8G beats 1G 3G"),
    rule({"bonus", "HAND=X,...", "Antes that a lone winner takes from each seat; ttaeng is all ten", true},
         bonus_kind(), field<&rules::bonus>())};

} // namespace exodds::sutda::detail
