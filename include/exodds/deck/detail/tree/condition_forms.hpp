#pragma once

// A condition is a tree with one struct for each form. Each writes itself in the question language.

#include <exodds/deck/parts.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

struct condition_node;
using condition_ptr = std::shared_ptr<const condition_node>;

inline std::string write_joined(const std::vector<condition_ptr>& parts, std::string_view joiner);

struct range_condition {
  static constexpr std::int64_t no_bound = INT32_MAX;
  count counted;
  std::int64_t low, high; ///< Both count.

  [[nodiscard]] bool is_at_least_one() const { return low == 1 && high >= no_bound; }

  [[nodiscard]] std::string write() const {
    std::string subject = to_string(counted);
    if (high >= no_bound) return low == 1 ? subject : concat(subject, " >= ", low);
    if (high < 0) return subject + " < 0";
    if (low == high) return concat(subject, " = ", low);
    return low == 0 ? concat(subject, " <= ", high) : concat(subject, " = ", low, "..", high);
  }
};

struct and_condition {
  std::vector<condition_ptr> parts;
  [[nodiscard]] std::string write() const { return write_joined(parts, " and "); }
};

struct or_condition {
  std::vector<condition_ptr> parts;
  [[nodiscard]] std::string write() const { return write_joined(parts, " or "); }
};

struct not_condition {
  std::vector<condition_ptr> parts; ///< Exactly one.
  [[nodiscard]] std::string write() const { return "not " + write_joined(parts, ""); }
};

/// A different card for each count, all of which are in one zone.
struct each_condition {
  std::vector<count> counts;
  [[nodiscard]] std::string write() const {
    std::vector<std::string> groups;
    groups.reserve(counts.size());
    for (const count& role : counts) groups.push_back(spell(role.group));
    return concat("each(", join(groups, ", "), ')', write_zone(counts.front().zone));
  }
};

/// A sum of counts, each times its factor. An end that is missing is open.
struct sum_condition {
  std::vector<count> counts;
  std::vector<int> factors;
  std::optional<std::int64_t> low = std::nullopt, high = std::nullopt;

  [[nodiscard]] bool contains(std::int64_t sum) const {
    return low.value_or(sum) <= sum && sum <= high.value_or(sum);
  }

  /// Whether it can only be helped by more cards.
  [[nodiscard]] bool is_monotone() const {
    return !high && std::all_of(factors.begin(), factors.end(), [](int factor) { return factor >= 0; });
  }

  [[nodiscard]] std::string write() const {
    const auto is_in_hand = [](const count& counted) { return write_zone(counted.zone).empty(); };
    const bool names_hand = !std::all_of(counts.begin(), counts.end(), is_in_hand);
    std::string text;
    for (std::size_t i = 0; i < counts.size(); ++i) {
      const int size = std::abs(factors[i]);
      text += concat(factors[i] < 0 ? (i == 0 ? "- " : " - ")
                     : i == 0       ? ""
                                    : " + ",
                     size == 1 && counts.size() > 1 ? "" : concat(size, " * "), counts[i],
                     names_hand && is_in_hand(counts[i]) ? " in hand" : "");
    }
    if (!low || !high) return low ? concat(text, " >= ", *low) : concat(text, " <= ", *high);
    return low == high ? concat(text, " = ", *low) : concat(text, " = ", *low, "..", *high);
  }
};

struct callable_condition {
  std::vector<count> counts;
  std::function<bool(std::span<const int>)> test;
  [[nodiscard]] std::string write() const { return concat("<callable>(", join(counts, ", "), ')'); }
};

struct attack_condition {
  count counted;      ///< In the Active Spot.
  std::string attack; ///< Or nothing, for any of its own.
  [[nodiscard]] std::string write() const {
    return concat(spell(counted.group), " can attack", attack.empty() ? "" : " with " + spell(attack));
  }
};

struct payment_condition {
  std::string cost; ///< In Magic's symbols.

  [[nodiscard]] std::string write() const { return "can pay " + spell(cost); }
};

using condition_form =
    std::variant<range_condition, and_condition, or_condition, not_condition, each_condition, sum_condition,
                 callable_condition, attack_condition, payment_condition>;

struct condition_node {
  condition_form form;
  int depth = 0;
  std::int64_t size = 1; ///< In nodes and counts, were shared parts written out.

  [[nodiscard]] std::string write() const {
    return std::visit([](const auto& chosen) { return chosen.write(); }, form);
  }
};

/// Measures the form, and refuses one that is past the limits.
template <class Form>
condition_ptr make_condition(Form form) {
  int depth = 0;
  std::int64_t size = 1;
  if constexpr (requires { form.counted; }) ++size;
  if constexpr (requires { form.counts; }) size += static_cast<std::int64_t>(form.counts.size());
  if constexpr (requires { form.parts; }) {
    for (const condition_ptr& part : form.parts) {
      depth = (std::max)(depth, part->depth + 1);
      size += part->size;
    }
  }
  require_range("the nesting of a condition", depth, 0, deepest_nesting);
  require_range("the size of a condition", size, 0, largest_condition);
  return std::make_shared<const condition_node>(condition_node{std::move(form), depth, size});
}

template <class Visit>
void for_each_count(const condition_ptr& node, const Visit& visit) {
  const auto enter = [&](const auto& form) {
    if constexpr (requires { form.counted; }) visit(form.counted);
    if constexpr (requires { form.counts; })
      for (const count& counted : form.counts) visit(counted);
    if constexpr (requires { form.parts; })
      for (const condition_ptr& part : form.parts) for_each_count(part, visit);
  };
  std::visit(enter, node->form);
}

/// `a and b` or `a or b`, flattened where a side is of the same form.
template <class Form>
condition_ptr join_conditions(const condition_ptr& a, const condition_ptr& b) {
  Form joined;
  for (const condition_ptr& side : {a, b}) {
    if (const Form* alike = std::get_if<Form>(&side->form))
      joined.parts.insert(joined.parts.end(), alike->parts.begin(), alike->parts.end());
    else
      joined.parts.push_back(side);
  }
  return make_condition(std::move(joined));
}

[[noreturn]] inline void refuse_given(const condition_ptr& given) {
  throw impossible(concat("the given condition ", quote(given->write()), " can never hold"));
}

inline std::string write_joined(const std::vector<condition_ptr>& parts, std::string_view joiner) {
  std::vector<std::string> texts;
  for (const condition_ptr& part : parts) {
    const bool needs_brackets =
        std::holds_alternative<and_condition>(part->form) || std::holds_alternative<or_condition>(part->form);
    texts.push_back(needs_brackets ? concat('(', part->write(), ')') : part->write());
  }
  return join(texts, joiner);
}

} // namespace exodds::deck::detail
