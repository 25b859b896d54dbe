#pragma once

#include <exodds/deck/decklist.hpp>
#include <exodds/deck/detail/tree/condition_forms.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

inline void find_overlaps(const decklist& cards, const std::vector<count>& wanted,
                          std::vector<std::string>& warnings) {
  constexpr std::size_t most_warnings = 10;
  std::vector<std::vector<std::size_t>> members;
  std::vector<std::string> zones, groups;
  for (const count& counted : wanted) {
    members.push_back(cards.members(counted.group));
    zones.push_back(fold(counted.zone));
    groups.push_back(fold(counted.group));
  }
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    for (std::size_t j = i + 1; j < wanted.size() && warnings.size() < most_warnings; ++j) {
      if (zones[i] != zones[j] || groups[i] == groups[j]) continue;
      const auto shared =
          std::find_first_of(members[i].begin(), members[i].end(), members[j].begin(), members[j].end());
      if (shared != members[i].end())
        warnings.push_back(concat(quote(cards.cards()[*shared].name), " is in both ", quote(wanted[i].group),
                                  " and ", quote(wanted[j].group),
                                  ", so one card can satisfy both; each(...) asks for different cards"));
    }
  }
}

inline void find_overlaps(const decklist& cards, const condition_ptr& node,
                          std::vector<std::string>& warnings) {
  const auto search_parts = [&](const auto& form) {
    if constexpr (requires { form.parts; })
      for (const condition_ptr& part : form.parts) find_overlaps(cards, part, warnings);
  };
  std::visit(search_parts, node->form);
  const auto* all = std::get_if<and_condition>(&node->form);
  if (all == nullptr) return;
  std::vector<count> wanted;
  for (const condition_ptr& part : all->parts)
    if (const auto* range = std::get_if<range_condition>(&part->form); range != nullptr && range->low > 0)
      wanted.push_back(range->counted);
  find_overlaps(cards, wanted, warnings);
}

} // namespace exodds::deck::detail
