#pragma once

// Says why a goal cannot be met, where that shows without playing.

#include <exodds/deck/detail/tree/condition_forms.hpp>

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

/// A count that must reach some number, if the question is to hold.
struct need {
  count counted;
  std::int64_t least;
  std::string text;
  const attack_condition* attack = nullptr; ///< If it is for one. It points into the question,
  const std::string* cost = nullptr;        ///< as does this, for a `can pay`.
};

inline std::vector<need> needs_in(const condition_ptr& node) {
  std::vector<need> needs;
  if (const auto* range = std::get_if<range_condition>(&node->form); range != nullptr && range->low > 0)
    needs.push_back({range->counted, range->low, range->write()});
  if (const auto* attack = std::get_if<attack_condition>(&node->form))
    needs.push_back({attack->counted, 1, attack->write(), attack});
  if (const auto* payment = std::get_if<payment_condition>(&node->form))
    needs.push_back({{}, 1, payment->write(), nullptr, &payment->cost});
  if (const auto* roles = std::get_if<each_condition>(&node->form))
    for (const count& role : roles->counts) needs.push_back({role, 1, to_string(role)});
  if (const auto* joined = std::get_if<and_condition>(&node->form))
    for (const condition_ptr& part : joined->parts)
      for (const need& one : needs_in(part)) needs.push_back(one);
  return needs;
}

inline impossible never_holds(const need& wanted, const std::string& why) {
  return impossible(concat(quote(wanted.text), " can never hold: ", why));
}

[[noreturn]] inline void refuse_too_few(const need& wanted, int copies) {
  throw never_holds(wanted, concat("the list has ", copies == 0 ? "none" : concat("only ", copies)));
}

[[noreturn]] inline void refuse_stuck(const need& wanted) {
  throw never_holds(
      wanted,
      concat(quote(wanted.counted.group),
             " has no effect here, so it is not played; declare one with 'card', or ask for it in hand"));
}

} // namespace exodds::deck::detail
