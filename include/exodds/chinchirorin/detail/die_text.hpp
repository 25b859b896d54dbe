#pragma once

// One die as text, and back.

#include <exodds/chinchirorin/hand.hpp>
#include <exodds/counting/dice.hpp>
#include <exodds/text/names.hpp>

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::chinchirorin::detail {

inline distribution<int> shigoro_die() { return uniform({4, 4, 5, 5, 6, 6}); }

inline distribution<int> parse_die(std::string_view text) {
  const std::vector<std::string_view> pieces = split(text, ",");
  if (pieces.size() == 1) {
    constexpr std::array<std::string_view, 2> names{"fair", "456"};
    return find_name("dice", text, names) == 0 ? die(6) : shigoro_die();
  }
  if (pieces.size() != 6)
    throw bad_input(concat(quote(text), " has ", pieces.size(), " weights, but a die needs 6"));
  std::vector<std::pair<int, rational>> weights;
  for (const std::string_view piece : pieces) {
    if (piece.size() > 100)
      throw too_large(quote(piece) + " is past the limit of 100 characters for a weight");
    weights.emplace_back(static_cast<int>(weights.size()) + 1, parse_rational(piece));
  }
  return weighted(weights);
}

inline std::string describe_die(const distribution<int>& one) {
  if (one == die(6)) return "fair";
  if (one == shigoro_die()) return "456";
  std::array<integer, 6> weights;
  for (const auto& [face, weight] : one) weights.at(static_cast<std::size_t>(face - 1)) = weight;
  return join(weights, ",");
}

} // namespace exodds::chinchirorin::detail
