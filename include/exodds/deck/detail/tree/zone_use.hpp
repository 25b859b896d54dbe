#pragma once

#include <exodds/deck/detail/tree/step_node.hpp>

#include <map>
#include <set>
#include <string>
#include <variant>

namespace exodds::deck::detail {

/// Which zones some steps and conditions fill and read, by folded name.
struct zone_use {
  std::map<std::string, int> fills;
  std::set<std::string> reads;

  void note(const count& counted) { reads.insert(fold(counted.zone)); }

  void note(const condition_ptr& node) {
    for_each_count(node, [&](const count& counted) { note(counted); });
  }

  void note(const step_list& block) {
    for_each_step(block, [&](const auto& form, const step_node& /*node*/) {
      if constexpr (requires { form.path; }) {
        reads.insert(fold(form.path.from));
        ++fills[fold(form.path.to)];
      }
      if constexpr (requires { form.from; }) reads.insert(fold(form.from));
      if constexpr (requires { form.counted; }) this->note(form.counted);
      if constexpr (requires { form.per; })
        if (form.per) this->note(*form.per);
      if constexpr (requires { form.rest; }) ++fills[fold(form.rest)];
      if constexpr (requires { form.test; })
        if (form.test) this->note(form.test);
    });
  }
};

} // namespace exodds::deck::detail
