#pragma once

// Every rule, declared once. A new rule is a field of `rules` and a row of the table at the end.

#include <exodds/sutda/rule_set.hpp>
#include <exodds/text/detail/rule_table.hpp>

#include <array>
#include <string>
#include <string_view>
#include <tuple>

namespace exodds::sutda::detail {

using namespace exodds::detail;

struct number_codec {
  static void read(int& value, std::string_view text) { value = narrow<int>(parse_integer(text)); }
  static std::string write(int value) { return std::to_string(value); }
};

/// One of two numbers.
struct either_codec : number_codec {
  int first, second;
  constexpr void check(std::string_view name, int value) const {
    if (value != first && value != second)
      throw bad_input(concat(name, " is ", value, ", but must be ", first, " or ", second));
  }
};

struct switch_codec {
  static void read(bool& is_on, std::string_view text) {
    constexpr std::array<std::string_view, 4> names{"off", "on", "false", "true"};
    is_on = find_name("value", text, names) % 2 == 1;
  }
  static std::string write(bool is_on) { return is_on ? "on" : "off"; }
};

template <bool rules::*Field>
constexpr auto switch_rule(std::string_view name, std::string_view help) {
  return rule({name, "on|off", help}, switch_codec(), field<Field>());
}

inline constexpr std::tuple rule_table{
    rule({"players", "N", "Seats: 2 to 10, or 2 to 6 with three cards"}, number_codec(),
         field<&rules::players>()),
    rule({"cards", "2|3", "Cards dealt to each seat"}, either_codec{{}, 2, 3}, field<&rules::cards_dealt>()),
    switch_rule<&rules::amhaeng_eosa>("amhaeng-eosa", "4Y 7Y beats gwang-ttaeng"),
    switch_rule<&rules::mung_gusa>("mung-gusa", "4Y 9Y forces a redeal up to a ttaeng"),
    switch_rule<&rules::ttaengjabi>("ttaengjabi", "3G 7Y beats 1-ttaeng to 9-ttaeng"),
    switch_rule<&rules::gusa>("gusa", "A 4 and a 9 force a redeal up to alli"),
    rule({"mung-gusa-limit", "9|10", "The highest ttaeng that mung-gusa undoes"}, either_codec{{}, 9, 10},
         field<&rules::mung_gusa_limit>()),
    switch_rule<&rules::any_amhaeng_eosa>("any-amhaeng-eosa", "Any 4 and 7 count"),
    switch_rule<&rules::any_ttaengjabi>("any-ttaengjabi", "Any 3 and 7 count"),
    switch_rule<&rules::rank_gwang>("rank-gwang", "1G 8G beats 1G 3G")};

} // namespace exodds::sutda::detail
