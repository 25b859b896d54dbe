#pragma once

#include <exodds/deck/detail/tree/step_node.hpp>

#include <concepts>
#include <string>
#include <vector>

namespace exodds::deck::detail {

/// Each card or group that some steps move, test or declare.
inline std::vector<std::string> groups_named(const step_list& block) {
  std::vector<std::string> groups;
  const auto add_tested = [&](const condition_ptr& test) {
    if (test) for_each_count(test, [&](const count& counted) { groups.push_back(counted.group); });
  };
  const auto add_all = [&](const preference& wanted) {
    groups.insert(groups.end(), wanted.groups.begin(), wanted.groups.end());
  };
  for_each_step(block, [&]<class Form>(const Form& form, const step_node& /*node*/) {
    if constexpr (std::same_as<Form, move_all_step>) {
      if (form.group) groups.push_back(*form.group);
    } else if constexpr (std::same_as<Form, declaration_step>) {
      if (form.is_card) groups.push_back(form.name);
      if (!form.subject.empty()) groups.push_back(form.subject);
    } else if constexpr (requires { form.group; }) {
      groups.push_back(form.group);
    }
    if constexpr (requires { form.whom; }) groups.push_back(form.whom.group);
    if constexpr (requires { form.counted; }) groups.push_back(form.counted.group);
    if constexpr (requires { form.per; })
      if (form.per) groups.push_back(form.per->group);
    if constexpr (std::same_as<Form, rule_step>) {
      if (form.names_a_group()) groups.push_back(form.word);
      if (!form.only.empty()) groups.push_back(form.only);
    }
    if constexpr (std::same_as<Form, field_step>)
      if (form.what == field_step::verb::forbid_summons) groups.push_back(form.word);
    if constexpr (requires { form.wanted; }) add_all(form.wanted);
    if constexpr (requires { form.among; }) add_all(form.among);
    if constexpr (requires { form.test; }) add_tested(form.test);
  });
  return groups;
}

} // namespace exodds::deck::detail
