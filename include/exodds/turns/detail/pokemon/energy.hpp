#pragma once

// Types of Energy, and whether some pays a cost.
//
// An Energy may be of several types at once, so paying is a bipartite matching. By Hall's theorem, what is
// missing is the largest shortage over all sets of the cost's types. A cost has at most a few.

#include <exodds/deck/detail/limits.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck::detail::ptcg {

/// A bit for each type. Colorless has none.
using type_set = std::uint16_t;

inline constexpr std::string_view type_letters = "GRWLPFDMYN";
inline constexpr std::array<std::string_view, 10> type_names{
    "grass", "fire", "water", "lightning", "psychic", "fighting", "darkness", "metal", "fairy", "dragon"};
inline constexpr type_set every_type = (1U << type_letters.size()) - 1;

inline type_set type_of(char letter) {
  if (letter == 'C') return 0;
  const std::size_t type = type_letters.find(letter);
  if (type == std::string_view::npos)
    throw bad_input(concat("Energy is written with the letters ", type_letters, " and C, not ",
                           quote(std::string(1, letter))));
  return static_cast<type_set>(1U << type);
}

/// From `any`, or letters.
inline type_set types_in(std::string_view letters) {
  if (letters == "any") return every_type;
  type_set all = 0;
  for (const char letter : letters) all |= type_of(letter);
  return all;
}

/// What some cards provide: that many units, each of any one of those types.
struct energy {
  type_set types = 0;
  int units = 0;
};

class energy_cost {
public:
  explicit energy_cost(std::string_view letters = "") {
    require_range("the Energy in a cost", std::ssize(letters), 0, 10);
    for (const char letter : letters) {
      const type_set type = type_of(letter);
      if (type == 0) {
        ++colorless_;
        continue;
      }
      ++typed_;
      // Each set so far gains the symbol if it has the type, and otherwise gets a twin that has.
      const bool is_new = (sets_.back().types & type) == 0;
      for (std::size_t i = 0, known = sets_.size(); i < known; ++i) {
        if (is_new)
          sets_.push_back({static_cast<type_set>(sets_[i].types | type), sets_[i].units + 1});
        else if ((sets_[i].types & type) != 0)
          ++sets_[i].units;
      }
    }
  }

  [[nodiscard]] int size() const { return typed_ + colorless_; }

  /// How many more Energy it takes, once its Colorless part is changed by that much.
  [[nodiscard]] int shortfall(std::span<const energy> held, int more_colorless = 0) const {
    int missing = typed_ + (std::max)(colorless_ + more_colorless, 0);
    for (const energy& one : held) missing -= one.units;
    for (const auto& [types, symbols] : sets_) {
      int short_of = symbols;
      for (const energy& one : held) short_of -= (one.types & types) != 0 ? one.units : 0;
      missing = (std::max)(missing, short_of);
    }
    return missing;
  }

private:
  std::vector<energy> sets_{{}}; // each set of the cost's types, with its symbols; the last is of them all
  int typed_ = 0, colorless_ = 0;
};

} // namespace exodds::deck::detail::ptcg
