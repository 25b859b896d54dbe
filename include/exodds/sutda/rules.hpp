#pragma once

#include <exodds/core/rational.hpp>
#include <exodds/core/setting.hpp>
#include <exodds/sutda/hand.hpp>
#include <exodds/text/detail/rule_table.hpp>

#include <array>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace exodds::sutda {

/// The defaults are the `basic` rules, heads-up.
struct rules {
  int players = 2;
  int cards_dealt = 2; ///< With 3, each seat plays two of them.
  bool amhaeng_eosa = false;
  bool mung_gusa = false;
  bool ttaengjabi = false;
  bool gusa = false;
  int mung_gusa_limit = 10;      ///< The highest ttaeng against which it forces a redeal: 9 or 10.
  bool any_amhaeng_eosa = false; ///< Any 4 and 7, not only 4Y 7Y.
  bool any_ttaengjabi = false;   ///< Any 3 and 7, not only 3G 7Y.
  bool rank_gwang = false;       ///< 1G 8G beats 1G 3G.

  friend constexpr bool operator==(const rules&, const rules&) = default;
};

inline constexpr rules basic{};
inline constexpr rules specials{.amhaeng_eosa = true, .mung_gusa = true, .ttaengjabi = true, .gusa = true};

inline constexpr std::array<std::string_view, 2> preset_names{"basic", "specials"};

inline rules preset(std::string_view name) {
  return detail::find_name("rules", name, preset_names) == 0 ? basic : specials;
}

constexpr bool has_specials(const rules& in_force) {
  return in_force.amhaeng_eosa || in_force.mung_gusa || in_force.ttaengjabi || in_force.gusa;
}

namespace detail {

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

/// Every rule, declared once.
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

inline void require_whole_hand(const rules& in_force, cards held) {
  if (held.size() != in_force.cards_dealt)
    throw bad_input(concat(quote(to_string(held)), " is ", held.size(), " cards, but a seat holds ",
                           in_force.cards_dealt));
}

inline void require_part_of_hand(const rules& in_force, cards held) {
  if (held.size() > in_force.cards_dealt) require_whole_hand(in_force, held);
}

} // namespace detail

/// Throws `bad_input` or `too_large`, naming the field at fault.
constexpr void validate(const rules& checked) {
  detail::check_rules(detail::rule_table, checked);
  detail::require_range("players", checked.players, 2, all_cards.size() / checked.cards_dealt);
}

/// Every name that `change` takes, with its help.
inline std::vector<rule_option> rule_options() { return detail::list_options(detail::rule_table); }

/// Every rule as text. Passing each to `change` rebuilds the rules, from any start.
inline std::vector<setting> settings(const rules& in_force) {
  return detail::write_rules(detail::rule_table, in_force);
}

/// `start` with one rule changed. The names are those of `settings`.
[[nodiscard]] inline rules change(rules start, const setting& changed) {
  detail::read_rule(detail::rule_table, start, changed);
  return start;
}

/// A rules file that the program loads with `--config`.
inline std::string to_string(const rules& in_force) { return to_toml(settings(in_force)); }

} // namespace exodds::sutda
