#pragma once

// The deals on which a judge of a table is tried.
//
// Five seats have 670 billion deals, so past a few seats a judge is tried on a covering design. The rules
// never need more than three hands to show an effect: a special, the best plain hand and one other. So the
// design has every two hands in every two seats, and every three kinds of hand in every three seats. The
// other seats get the weakest hands left, so that they hide nothing. Wide ties and random deals follow, from
// a fixed seed.

#include <exodds/core/concepts.hpp>
#include <exodds/sutda/showdown.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <random>
#include <span>
#include <utility>
#include <vector>

namespace exodds::sutda::detail {

using deal_visitor = std::function<void(std::span<const cards>)>;

template <class = on_demand>
class audit_deals {
public:
  audit_deals(const rules& in_force, deal_visitor visit)
      : visit_(std::move(visit)), table_(static_cast<std::size_t>(in_force.players)) {
    std::map<std::pair<special, int>, std::vector<cards>> by_kind;
    for (const cards pair : every_pair())
      by_kind[{special_of(in_force, pair), strength_of(in_force, pair)}].push_back(pair);
    for (const auto& item : by_kind) {
      kinds_.push_back(item.second);
      weakest_first_.insert(weakest_first_.end(), item.second.begin(), item.second.end());
    }
  }

  void deal_all() { deal_from(0, 0); }

  void deal_design() {
    for (unsigned seats = 0; seats < 1U << table_.size(); ++seats) {
      const int count = std::popcount(seats);
      if (count == 2) deal_two_hands(seats);
      if (count == 3) deal_three_kinds(seats);
      if (count > 3) deal_ties(seats);
    }
    for (int left = random_deals; left > 0; --left) deal_at_random(left % 3 != 0);
  }

private:
  static constexpr int random_deals = 450'000;

  static bool meet(cards a, cards b) { return (a.bits() & b.bits()) != 0; }

  void deal_from(std::size_t seat, std::uint32_t used) {
    if (seat == table_.size()) return visit_(table_);
    for (const cards pair : weakest_first_) {
      if ((pair.bits() & used) != 0) continue;
      table_[seat] = pair;
      deal_from(seat + 1, used | pair.bits());
    }
  }

  /// Puts `chosen` in the seats whose bits are set.
  void seat(unsigned seats, std::span<const cards> chosen) {
    cards used;
    for (const cards pair : chosen) used = used + pair;
    auto filler = weakest_first_.begin();
    for (std::size_t at = 0, next = 0; at < table_.size(); ++at) {
      if ((seats >> at & 1U) != 0) {
        table_[at] = chosen[next++];
        continue;
      }
      while (meet(*filler, used)) ++filler;
      table_[at] = *filler;
      used = used + *filler;
    }
    visit_(table_);
  }

  void deal_two_hands(unsigned seats) {
    for (const cards a : weakest_first_)
      for (const cards b : weakest_first_)
        if (!meet(a, b)) seat(seats, std::array{a, b});
  }

  /// Adds a hand of each kind to `chosen`, from a random start, if they can all be dealt together.
  bool choose(std::span<const std::vector<cards>* const> wanted, std::vector<cards>& chosen) {
    if (wanted.empty()) return true;
    const std::vector<cards>& kind = *wanted.front();
    for (std::size_t i = 0, start = random_() % kind.size(); i < kind.size(); ++i) {
      const cards pair = kind[(start + i) % kind.size()];
      if (std::any_of(chosen.begin(), chosen.end(), [&](cards other) { return meet(pair, other); })) continue;
      chosen.push_back(pair);
      if (choose(wanted.subspan(1), chosen)) return true;
      chosen.pop_back();
    }
    return false;
  }

  void deal_three_kinds(unsigned seats) {
    std::vector<cards> chosen;
    for (const auto& a : kinds_) {
      for (const auto& b : kinds_) {
        for (const auto& c : kinds_) {
          chosen.clear();
          if (choose(std::array{&a, &b, &c}, chosen)) seat(seats, chosen);
        }
      }
    }
  }

  void deal_ties(unsigned seats) {
    const auto count = static_cast<std::size_t>(std::popcount(seats));
    for (const auto& kind : kinds_) {
      std::vector<cards> chosen;
      while (chosen.size() < count && choose(std::array{&kind}, chosen)) {
      }
      if (chosen.size() == count) seat(seats, chosen);
    }
  }

  /// With every kind equally likely, tables with several specials and ttaeng are common.
  void deal_at_random(bool by_kind) {
    cards used;
    for (cards& pair : table_) {
      do {
        const std::vector<cards>& among = by_kind ? kinds_[random_() % kinds_.size()] : weakest_first_;
        pair = among[random_() % among.size()];
      } while (meet(pair, used));
      used = used + pair;
    }
    visit_(table_);
  }

  deal_visitor visit_;
  std::vector<cards> table_, weakest_first_;
  std::vector<std::vector<cards>> kinds_;
  std::mt19937 random_{1};
};

} // namespace exodds::sutda::detail
