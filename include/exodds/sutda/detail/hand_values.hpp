#pragma once

#include <exodds/core/detail/concat.hpp>
#include <exodds/sutda/policy.hpp>

#include <bit>
#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <vector>

namespace exodds::sutda::detail {

/// All that a showdown can tell about a seat.
struct hand_value {
  int strength;
  special held;
  bool operator==(const hand_value&) const = default;
};

struct dealt_hand {
  cards dealt;
  cards played;
  hand_value value;
};

/// Every hand that can be dealt, with its value once the policy has chosen what to play.
class hand_values {
public:
  hand_values(const rules& in_force, const policy& play, std::function<int(cards)> ranking)
      : rules_(in_force), ranking_(std::move(ranking)) {
    const auto add = [&](cards dealt) {
      const cards played = dealt.size() == 2 ? dealt : play(in_force, dealt);
      if (played.size() != 2 || !dealt.contains(played))
        throw bad_input(concat("the policy plays ", quote(to_string(played)), " from ", dealt,
                               ", but must play two of those cards"));
      places_[dealt] = hands_.size();
      hands_.push_back({dealt, played, value_of(played)});
      strengths_.insert(hands_.back().value.strength);
    };
    for (int a = 0; a < 20; ++a) {
      for (int b = a + 1; b < 20; ++b) {
        if (in_force.cards_dealt == 2) add({card(a), card(b)});
        for (int c = b + 1; in_force.cards_dealt == 3 && c < 20; ++c) add({card(a), card(b), card(c)});
      }
    }
    for (unsigned first = 0; first < 20; first += 2)
      if (are_twins(3U << first)) second_twins_ |= 2U << first;
  }

  [[nodiscard]] const std::vector<dealt_hand>& all() const { return hands_; }
  [[nodiscard]] const dealt_hand& at(cards dealt) const { return hands_[places_.at(dealt)]; }
  [[nodiscard]] const std::set<int>& strengths() const { return strengths_; }
  [[nodiscard]] int hand_size() const { return rules_.cards_dealt; }

  [[nodiscard]] hand_value value_of(cards played) const {
    return {ranking_ ? ranking_(played) : strength_of(rules_, played), special_of(rules_, played)};
  }

  /// The higher card of each month whose two cards no value tells apart.
  [[nodiscard]] std::uint32_t second_twins() const { return second_twins_; }

  /// The same set for all that differ only by cards that no value tells apart.
  [[nodiscard]] std::uint32_t canonical(std::uint32_t bits) const {
    const std::uint32_t lone = bits & second_twins_ & ~(bits << 1U);
    return bits ^ (lone | lone >> 1U);
  }

private:
  [[nodiscard]] bool are_twins(std::uint32_t month) const {
    return std::all_of(hands_.begin(), hands_.end(), [&](const dealt_hand& one) {
      return !std::has_single_bit(one.dealt.bits() & month) ||
             at(cards::from_bits(one.dealt.bits() ^ month)).value == one.value;
    });
  }

  rules rules_;
  std::function<int(cards)> ranking_;
  std::vector<dealt_hand> hands_;
  std::map<cards, std::size_t> places_;
  std::set<int> strengths_;
  std::uint32_t second_twins_ = 0;
};

} // namespace exodds::sutda::detail
