#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/card_facts.hpp>
#include <exodds/deck/games.hpp>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck {

EXODDS_INLINE bool detail::same_attacks(const printed_text& a, const printed_text& b) {
  return std::equal(a.attacks.begin(), a.attacks.end(), b.attacks.begin(), b.attacks.end(),
                    [](const printed_attack& one, const printed_attack& other) {
                      return one.name == other.name && one.cost == other.cost;
                    });
}

EXODDS_INLINE bool card_facts::is_in(std::string_view group) const {
  if (std::find(groups.begin(), groups.end(), group) != groups.end()) return true;
  if (std::find(traits.begin(), traits.end(), group) != traits.end()) return true;
  constexpr std::string_view from = "from-", name_has = "name-has-", is = "is-";
  if (group.starts_with(is))
    return detail::as_plain_word(printed_name.empty() ? name : printed_name) == group.substr(is.size());
  if (group.starts_with(from))
    return !evolves_from.empty() &&
           detail::as_word(evolves_from.front()) == detail::as_word(group.substr(from.size()));
  if (group.starts_with(name_has))
    return detail::as_word(printed_name.empty() ? name : printed_name)
               .find(detail::as_word(group.substr(name_has.size()))) != std::string::npos;
  constexpr std::string_view or_less = "-or-less", or_more = "-or-more";
  const bool is_most = group.ends_with(or_less), is_least = group.ends_with(or_more);
  if (is_most || is_least) group.remove_suffix(or_less.size());
  const std::size_t dash = group.find('-');
  const auto number = numbers.find(std::string(group.substr(0, dash)));
  if (number == numbers.end() || !detail::all_digits(group.substr(dash + 1))) return false;
  const integer named = parse_integer(group.substr(dash + 1));
  return is_most ? number->second <= named : is_least ? number->second >= named : number->second == named;
}

EXODDS_INLINE std::vector<card_facts>
with_line(std::vector<card_facts> facts, const std::vector<std::string>& line, const text::folding& fold) {
  const std::vector<std::string> stages{"basic", "stage1", "stage2"};
  detail::require_range("the number of Pokémon in a line", std::ssize(line), 1, std::ssize(stages));
  for (std::size_t stage = 0; stage < line.size(); ++stage) {
    const std::string key = fold(line[stage]);
    const std::vector<std::string> earlier(line.rend() - static_cast<std::ptrdiff_t>(stage), line.rend());
    if (key.empty()) throw bad_input("a Pokémon in a line needs a name");
    if (std::any_of(earlier.begin(), earlier.end(),
                    [&](const std::string& name) { return fold(name) == key; }))
      throw bad_input(detail::quote(line[stage]) + " cannot evolve from itself");
    const auto is_named = [&](const card_facts& one) {
      return fold(one.name) == key || fold(one.printed_name) == key;
    };
    if (std::none_of(facts.begin(), facts.end(), is_named))
      facts.push_back({.name = line[stage], .is_complete = false});
    const auto place = [&](card_facts& one) {
      for (const std::string& other : stages) std::erase(one.groups, other);
      std::erase(one.groups, "evolution");
      one.groups.insert(one.groups.end(), {"pokemon", stages[stage]});
      one.evolves_from = earlier;
    };
    for (card_facts& one : facts) {
      if (!is_named(one)) continue;
      place(one);
      std::for_each(one.other_printings.begin(), one.other_printings.end(), place);
    }
  }
  return facts;
}

} // namespace exodds::deck
