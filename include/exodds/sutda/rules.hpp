#pragma once

#include <exodds/core/rational.hpp>
#include <exodds/core/setting.hpp>
#include <exodds/sutda/hand.hpp>

#include <array>
#include <string>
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

/// Throws `bad_input` or `too_large`, naming the field at fault.
constexpr void validate(const rules& checked) {
  if (checked.cards_dealt != 2 && checked.cards_dealt != 3)
    throw bad_input(detail::concat("cards is ", checked.cards_dealt, ", but must be 2 or 3"));
  detail::require_range("players", checked.players, 2, all_cards.size() / checked.cards_dealt);
  if (checked.mung_gusa_limit != 9 && checked.mung_gusa_limit != 10)
    throw bad_input(detail::concat("mung-gusa-limit is ", checked.mung_gusa_limit, ", but must be 9 or 10"));
}

namespace detail {

inline void require_whole_hand(const rules& in_force, cards held) {
  if (held.size() != in_force.cards_dealt)
    throw bad_input(concat(quote(to_string(held)), " is ", held.size(), " cards, but a seat holds ",
                           in_force.cards_dealt));
}

inline void require_part_of_hand(const rules& in_force, cards held) {
  if (held.size() > in_force.cards_dealt) require_whole_hand(in_force, held);
}

struct rule_field {
  std::string_view name;
  int rules::*number;
  bool rules::*flag;
};

inline constexpr std::array<rule_field, 10> rule_fields{
    {{"players", &rules::players, nullptr},
     {"cards", &rules::cards_dealt, nullptr},
     {"amhaeng-eosa", nullptr, &rules::amhaeng_eosa},
     {"mung-gusa", nullptr, &rules::mung_gusa},
     {"ttaengjabi", nullptr, &rules::ttaengjabi},
     {"gusa", nullptr, &rules::gusa},
     {"mung-gusa-limit", &rules::mung_gusa_limit, nullptr},
     {"any-amhaeng-eosa", nullptr, &rules::any_amhaeng_eosa},
     {"any-ttaengjabi", nullptr, &rules::any_ttaengjabi},
     {"rank-gwang", nullptr, &rules::rank_gwang}}};

} // namespace detail

/// Every rule as text. Passing each to `change` rebuilds the rules, from any start.
inline std::vector<setting> settings(const rules& shown) {
  std::vector<setting> all;
  all.reserve(detail::rule_fields.size());
  for (const auto& [name, number, flag] : detail::rule_fields)
    all.push_back({std::string(name), number != nullptr ? std::to_string(shown.*number)
                                      : shown.*flag     ? "on"
                                                        : "off"});
  return all;
}

/// `start` with one rule changed. The names are those of `settings`.
[[nodiscard]] inline rules change(rules start, const setting& made) {
  std::vector<std::string> names;
  for (const setting& known : settings(basic)) names.push_back(known.name);
  const detail::rule_field& field = detail::rule_fields.at(detail::find_name("rule", made.name, names));
  constexpr std::array<std::string_view, 4> switches{"off", "on", "false", "true"};
  detail::in_context(field.name, [&] {
    if (field.number != nullptr)
      start.*field.number = narrow<int>(parse_integer(made.value));
    else
      start.*field.flag = detail::find_name("value", made.value, switches) % 2 == 1;
  });
  return start;
}

/// A rules file that the program loads with `--config`.
inline std::string to_string(const rules& shown) { return detail::to_toml(settings(shown)); }

} // namespace exodds::sutda
