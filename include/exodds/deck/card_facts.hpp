#pragma once

// What is printed on cards, as plain data. The programs fill it from public card files.

#include <exodds/core/integer.hpp>
#include <exodds/deck/detail/limits.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck {

struct card_facts {
  std::string name;                           ///< As in the deck list.
  std::vector<std::string> groups = {};       ///< In lower case, such as `basic`, `item` or `mv2`.
  std::map<std::string, int> numbers = {};    ///< Such as `hp` or `level`.
  std::vector<std::string> evolves_from = {}; ///< Its line down to the Basic, nearest first.
  std::vector<std::string> abilities = {};
  std::string cost = {};         ///< In Magic's symbols, such as `{1}{U}`.
  std::string printed_name = {}; ///< If the list calls it something else.
  bool is_complete = true;       ///< It is known not to be in any group that is left out.
  bool is_blank = false;         ///< It does nothing, and is in no other group, whatever its name.
  /// What it may be instead, if its printing is not known. A fact in which they differ is missing.
  std::vector<card_facts> other_printings = {};

  /// A number makes groups too: `hp-70-or-less`, `level-8`.
  [[nodiscard]] bool is_in(std::string_view group) const {
    if (std::find(groups.begin(), groups.end(), group) != groups.end()) return true;
    constexpr std::string_view or_less = "-or-less";
    const bool is_bound = group.ends_with(or_less);
    if (is_bound) group.remove_suffix(or_less.size());
    const std::size_t dash = group.find('-');
    const auto number = numbers.find(std::string(group.substr(0, dash)));
    if (number == numbers.end() || !detail::all_digits(group.substr(dash + 1))) return false;
    const integer named = parse_integer(group.substr(dash + 1));
    return is_bound ? number->second <= named : number->second == named;
  }
};

/// Adds a Pokémon's line, from the Basic up. It replaces what `facts` says of their stages.
inline std::vector<card_facts> with_line(std::vector<card_facts> facts, const std::vector<std::string>& line,
                                         const text::folding& fold = text::fold) {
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
