#pragma once

// A function of independent distributions.

#include <exodds/core/compose.hpp>

#include <cstddef>
#include <functional>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace exodds {

namespace detail {

/// Each choice of outcomes from all of some distributions but the last.
class outer_choices {
public:
  template <class T>
  void include(const distribution<T>& values) {
    tables_.push_back(&parts_of(values).weights);
    cases_ = cases_ * values.size();
    outer_width_ = outer_width_ + std::exchange(last_width_, limb_count(values.total()));
  }

  /// The work of all the cases, the last distribution's included.
  [[nodiscard]] cost work(cost lookup) const {
    return cases_ * (lookup + outer_width_ / (tables_.size() / 2 + 1) * (last_width_ - 1));
  }

  /// Calls `visit(places, the first that has changed, weight)`.
  template <class Visit>
  void for_each(const Visit& visit, const work_meter& meter) const {
    const std::size_t count = tables_.size() - 1;
    std::vector<std::size_t> places(count);
    std::vector<integer> weights(count + 1, 1);
    for (std::size_t from = 0;; ++places[--from]) {
      for (std::size_t i = from; i < count; ++i) {
        weights[i + 1] = weights[i] * to_integer((*tables_[i])[places[i]]);
        meter.spend(limb_count(weights[i]) * tables_[i]->width() + 10);
      }
      visit(places, from, weights.back());
      for (from = count; from > 0 && places[from - 1] + 1 == tables_[from - 1]->size(); --from)
        places[from - 1] = 0;
      if (from == 0) return;
    }
  }

private:
  std::vector<const weight_table*> tables_;
  cost cases_ = 1, outer_width_ = 0;
  std::size_t last_width_ = 0;
};

/// Adds `result_for(outcome)` for each of `last`. A run of one result is added at once.
template <class Result, class T, class ResultFor>
void add_each(distribution_builder<Result>& results, const distribution<T>& last, const integer& weight,
              const ResultFor& result_for, const work_meter& meter) {
  const weight_table& weights = parts_of(last).weights;
  if (limb_count(last.total()) > 1) {
    for (std::size_t i = 0; i < last.size(); ++i)
      results.add(result_for(last.outcomes()[i]), weight, last.weight_at(i));
    return;
  }
  Result before = result_for(last.outcomes()[0]);
  limb run = weights[0][0];
  std::uint64_t repeats = 0;
  for (std::size_t i = 1; i < last.size(); ++i) {
    if (Result next = result_for(last.outcomes()[i]); next < before || before < next)
      results.add(std::exchange(before, std::move(next)), weight, std::exchange(run, 0));
    else
      ++repeats;
    run += weights[i][0];
  }
  results.add(before, weight, run);
  meter.spend(repeats * lookup_work<Result>);
}

template <class Arguments, std::size_t... Outer>
auto combine_all(const Arguments& given, const budget& limits, std::index_sequence<Outer...> /*outer*/) {
  const auto& last = std::get<sizeof...(Outer)>(given);
  auto& function = std::get<sizeof...(Outer) + 1>(given);
  using result =
      std::remove_cvref_t<decltype(std::invoke(function, std::get<Outer>(given).lowest()..., last.lowest()))>;
  static_assert(outcome<result>, "the function given to `combine` must return a value that is ordered by <");
  const work_meter meter(limits, "combining distributions");
  outer_choices choices;
  (choices.include(std::get<Outer>(given)), ...);
  choices.include(last);
  meter.foresee(choices.work(lookup_work<result>));
  distribution_builder<result> results(meter);
  const auto add_all = [&](const std::vector<std::size_t>& places, std::size_t /*from*/,
                           const integer& weight) {
    const std::tuple<typename std::remove_cvref_t<std::tuple_element_t<Outer, Arguments>>::outcome_type...>
    outer(std::get<Outer>(given).outcomes()[places[Outer]]...);
    const auto result_for = [&](const auto& value) -> result {
      return std::invoke(function, std::get<Outer>(outer)..., value);
    };
    add_each(results, last, weight, result_for, meter);
  };
  choices.for_each(add_all, meter);
  return results.build();
}

} // namespace detail

/// The distribution of `function(a, b)` for independent `a` and `b`.
template <outcome A, outcome B, evaluator<A, B> Function>
auto combine(const distribution<A>& a, const distribution<B>& b, Function function,
             const budget& limits = {}) {
  return detail::combine_all(std::tie(a, b, function), limits, std::make_index_sequence<1>{});
}

/// Independent `a` and `b` as a pair.
template <outcome A, outcome B>
distribution<std::pair<A, B>> product(const distribution<A>& a, const distribution<B>& b,
                                      const budget& limits = {}) {
  return combine(
      a, b, [](const A& x, const B& y) { return std::pair<A, B>(x, y); }, limits);
}

/// `combine(a, b, c, ..., function)`, with a budget after the function if one is wanted.
template <outcome A, outcome B, outcome C, class... Rest>
auto combine(const distribution<A>& a, const distribution<B>& b, const distribution<C>& c, Rest... rest) {
  constexpr std::size_t more = (std::size_t{detail::is_distribution<Rest>} + ... + 0);
  static_assert(sizeof...(Rest) == more + 1 || sizeof...(Rest) == more + 2,
                "write `combine(a, b, c, function)`, with the function after the distributions");
  const auto given = std::tie(a, b, c, rest...);
  if constexpr (sizeof...(Rest) == more + 1)
    return detail::combine_all(given, {}, std::make_index_sequence<more + 2>{});
  else
    return detail::combine_all(given, std::get<more + 4>(given), std::make_index_sequence<more + 2>{});
}

/// For a number of them that is known only at run time. The function is given a vector of their outcomes.
template <outcome T, evaluator<std::vector<T>> Function>
auto combine(const std::vector<distribution<T>>& all, Function function, const budget& limits = {}) {
  using result = detail::result_of<Function, std::vector<T>>;
  std::vector<T> drawn;
  if (all.empty()) return certain<result>(std::invoke(function, std::as_const(drawn)));
  const work_meter meter(limits, "combining distributions");
  detail::outer_choices choices;
  for (const distribution<T>& one : all) {
    choices.include(one);
    drawn.push_back(one.lowest());
  }
  meter.foresee(choices.work(detail::lookup_work<result>));
  distribution_builder<result> results(meter);
  const auto result_for = [&](const T& value) -> result {
    drawn.back() = value;
    return std::invoke(function, std::as_const(drawn));
  };
  const auto add_all = [&](const std::vector<std::size_t>& places, std::size_t from, const integer& weight) {
    for (; from < places.size(); ++from) drawn[from] = all[from].outcomes()[places[from]];
    detail::add_each(results, all.back(), weight, result_for, meter);
  };
  choices.for_each(add_all, meter);
  return results.build();
}

} // namespace exodds
