#pragma once

// Sums of arrays, pairs and tuples of whole numbers, part by part, as for dice with several kinds of symbol.
//
// The parts are packed into one number, as digits wide enough that none carries, and those are summed.

#include <exodds/counting/sums.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <type_traits>
#include <utility>

namespace exodds {

namespace detail {

template <class T, class Indices = std::make_index_sequence<std::tuple_size_v<T>>>
inline constexpr bool has_whole_parts = false;
template <class T, std::size_t... I>
inline constexpr bool has_whole_parts<T, std::index_sequence<I...>> =
    ((std::integral<std::tuple_element_t<I, T>> && summable<std::tuple_element_t<I, T>>)&&...);

} // namespace detail

/// A `std::array`, `std::pair` or `std::tuple` of built-in integers.
template <class T>
concept summable_by_parts = outcome<T> && detail::tuple_like<T> && detail::has_whole_parts<T>;

namespace detail {

/// Calls `visit(index, part)` for each part, the first first.
template <class T, class Visit>
void for_each_part(T& value, Visit visit) {
  std::size_t index = 0;
  std::apply([&](auto&... parts) { (visit(index++, parts), ...); }, value);
}

template <class T>
class part_packing {
public:
  /// Makes room for that many rolls, and returns the least of each part.
  T include(const distribution<T>& roll, std::int64_t rolls) {
    T least = roll.lowest();
    std::array<std::uint64_t, parts> spans{};
    const auto lower = [](auto& low, const auto& part, std::size_t /*index*/) {
      low = (std::min)(low, part);
    };
    const auto widen = [&](auto& low, const auto& part, std::size_t i) {
      spans[i] = (std::max)(spans[i], distance(low, part));
    };
    for (const T& value : roll.outcomes()) side_by_side(least, value, lower);
    for (const T& value : roll.outcomes()) side_by_side(least, value, widen);
    for_each_part(least, [&](std::size_t i, const auto& low) {
      lows_[i] += integer(low) * rolls;
      spans_[i] += integer(spans[i]) * rolls;
    });
    return least;
  }

  /// `add(pack)` sums what `pack(roll, least)` gives for each roll that was included.
  template <class Add>
  distribution<T> sum_by(const Add& add, const work_meter& meter) const {
    integer codes = 1;
    T lowest{};
    for_each_part(lowest, [&]<class Part>(std::size_t i, Part& low) {
      narrow<Part>(lows_[i] + spans_[i]);
      low = narrow<Part>(lows_[i]);
      codes *= spans_[i] + 1;
    });
    return codes <= INT64_MAX ? sum_as<std::int64_t>(add, lowest, meter)
                              : sum_as<integer>(add, lowest, meter);
  }

private:
  static constexpr std::size_t parts = std::tuple_size_v<T>;

  template <class Visit>
  static void side_by_side(T& changed, const T& other, const Visit& visit) {
    [&]<std::size_t... I>(std::index_sequence<I...>) {
      (visit(std::get<I>(changed), std::get<I>(other), I), ...);
    }
    (std::make_index_sequence<parts>{});
  }

  template <class Code, class Add>
  distribution<T> sum_as(const Add& add, const T& lowest, const work_meter& meter) const {
    std::array<Code, parts> places{};
    for (std::size_t i = parts; i-- > 0;)
      places[i] = i + 1 == parts ? 1 : places[i + 1] * static_cast<Code>(spans_[i + 1] + 1);
    const auto pack = [&](const distribution<T>& roll, T least) {
      const auto code_of = [&](const T& value) {
        Code code = 0;
        side_by_side(least, value, [&](auto low, auto part, std::size_t i) {
          code += static_cast<Code>(distance(low, part)) * places[i];
        });
        return code;
      };
      return roll.transform(code_of, meter);
    };
    const auto unpack = [&](Code code) {
      T value = lowest;
      for_each_part(value, [&]<class Part>(std::size_t i, Part& part) {
        part = static_cast<Part>(static_cast<std::uint64_t>(part) +
                                 static_cast<std::uint64_t>(code / places[i]));
        code %= places[i];
      });
      return value;
    };
    return add(pack).transform(unpack, meter);
  }

  std::array<integer, parts> lows_, spans_;
};

} // namespace detail

template <summable_by_parts T>
distribution<T> sum(const distribution<T>& a, const distribution<T>& b, const budget& limits = {}) {
  const work_meter meter(limits, "the sum");
  detail::part_packing<T> packing;
  const T least_a = packing.include(a, 1), least_b = packing.include(b, 1);
  return packing.sum_by([&](const auto& pack) { return sum(pack(a, least_a), pack(b, least_b), meter); },
                        meter);
}

template <summable_by_parts T, std::integral Count>
distribution<T> sum(const distribution<T>& roll, Count count, const budget& limits = {}) {
  const auto rolls = narrow<std::int64_t>(count);
  detail::require_not_negative("the number of dice", rolls);
  if (rolls == 0) return certain(T{});
  const work_meter meter(limits, "the sum");
  detail::part_packing<T> packing;
  const T least = packing.include(roll, rolls);
  return packing.sum_by([&](const auto& pack) { return sum(pack(roll, least), rolls, meter); }, meter);
}

template <summable_by_parts T>
distribution<T> operator+(const distribution<T>& a, const distribution<T>& b) {
  return sum(a, b, detail::fixed_budget("write sum(a, b, limits) and raise the budget"));
}

} // namespace exodds
