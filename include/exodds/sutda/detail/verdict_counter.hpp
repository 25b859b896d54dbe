#pragma once

// One seat's verdicts, by inclusion and exclusion over sets of deals.
//
// A showdown depends only on the best plain strength at the table and on which specials are held. So each
// verdict is a sum or a difference of terms "deals with no hand above this, and none of those specials", and
// a `deal_counter` counts each. Opponents about whom something is known are dealt first, one at a time. Cost:
// up to six such counts for each hand, and one or two more for each amount of bonus, from tables that the
// hands share.

#include <exodds/core/rational.hpp>
#include <exodds/counting/choose.hpp>
#include <exodds/sutda/detail/deal_counter.hpp>

#include <array>
#include <bit>
#include <iterator>
#include <limits>
#include <map>
#include <numeric>
#include <set>
#include <vector>

namespace exodds::sutda::detail {

struct weighted_option {
  std::uint32_t bits;
  hand_value value;
  integer weight;
};

/// The hands that each opponent about whom something is known may hold.
using known_seats = std::vector<std::vector<weighted_option>>;

using sharer_weights = std::array<integer, 10>;

/// Weights of deals. `takes` is indexed by the opponents who share the pot, so takes[0] is the wins.
struct verdict_weights {
  integer all, redeal;
  sharer_weights takes;
  rational bonus_won, bonus_paid; ///< Summed over the deals.

  void operator+=(const verdict_weights& other) {
    all += other.all;
    redeal += other.redeal;
    bonus_won += other.bonus_won;
    bonus_paid += other.bonus_paid;
    for (std::size_t k = 0; k < takes.size(); ++k) takes[k] += other.takes[k];
  }
};

class verdict_counter {
public:
  verdict_counter(const rules& in_force, hand_values values) : rules_(in_force), values_(std::move(values)) {}

  [[nodiscard]] const hand_values& values() const { return values_; }

  /// Starts afresh when the tables have outgrown the budget, so that a long run of queries stays bounded.
  void keep_within(const budget& limits) {
    if (stored_ > limits.outcomes / 2 || stored_ > limits.bytes / (2 * bytes_per_row)) {
      counters_.clear();
      stored_ = 0;
    }
  }

  /// For a seat that plays `mine`, when the opponents are dealt from `available`.
  verdict_weights count(hand_value mine, cards available, const known_seats& known, const work_meter& meter) {
    const auto deals = [&](const deal_filter& filter) {
      return filter.allows(mine) ? count_deals(filter, available, known, meter) : sharer_weights{};
    };
    verdict_weights result;
    result.all = deals({everything, 0})[0];
    result.takes = deals({mine.strength, applying_at(mine.strength), sharing::top_strength});
    for (const special_rule& rule : special_rules(rules_)) {
      if (!has_specials(rules_) || (!rule.redeals && mine.held != rule.held)) continue;
      if (rule.redeals) {
        const unsigned earlier = tried_before(rule);
        result.redeal += deals({rule.high, earlier})[0] - deals({rule.high, earlier | bit_of(rule.held)})[0];
        continue;
      }
      const sharer_weights by_holders = deals_in_range(rule, deals);
      for (std::size_t k = 0; k < by_holders.size(); ++k) result.takes[k] += by_holders[k];
    }
    if (!rules_.bonus.empty()) {
      result.bonus_won = bonus_at(mine.strength) * result.takes[0] * (rules_.players - 1);
      result.bonus_paid = bonus_paid(mine, deals);
    }
    return result;
  }

private:
  using sharing = deal_filter::sharing;

  static constexpr int everything = (std::numeric_limits<int>::max)();
  static constexpr std::size_t bytes_per_row = 96;

  static unsigned bit_of(special held) { return 1U << static_cast<unsigned>(held); }

  [[nodiscard]] unsigned applying_at(int top) const {
    unsigned found = 0;
    for (const special_rule& rule : special_rules(rules_))
      if (has_specials(rules_) && rule.low <= top && top <= rule.high) found |= bit_of(rule.held);
    return found;
  }

  /// Those whose range meets this one's cover all of it.
  [[nodiscard]] unsigned tried_before(const special_rule& rule) const {
    return applying_at(rule.high) & (bit_of(rule.held) - 1);
  }

  /// The deals in which a special would win, by the opponents who hold it.
  template <class Deals>
  sharer_weights deals_in_range(const special_rule& rule, const Deals& deals) const {
    sharer_weights up_to = deals({rule.high, tried_before(rule), sharing::holders, rule.held});
    const sharer_weights under = deals({rule.low - 1, tried_before(rule), sharing::holders, rule.held});
    for (std::size_t k = 0; k < up_to.size(); ++k) up_to[k] -= under[k];
    return up_to;
  }

  [[nodiscard]] rational bonus_at(int strength) const { return rules_.bonus[hand_at(strength)]; }

  /// Whether one count serves two neighbouring strengths. From 1-ttaeng up no two hands can tie.
  [[nodiscard]] bool are_paid_alike(int lower, int higher) const {
    return hand_at(lower) >= hand::ttaeng1 && rules_.bonus[hand_at(lower)] == rules_.bonus[hand_at(higher)] &&
           applying_at(lower) == applying_at(higher);
  }

  /// An opponent wins outright where it alone has the top strength, or it alone holds the special that
  /// applies.
  template <class Deals>
  rational bonus_paid(hand_value mine, const Deals& deals) const {
    const auto total = [](const sharer_weights& all) {
      return std::accumulate(all.begin(), all.end(), integer());
    };
    const std::set<int>& strengths = values_.strengths();
    rational paid;
    for (auto low = strengths.upper_bound(mine.strength), high = low; low != strengths.end(); low = ++high) {
      while (std::next(high) != strengths.end() && are_paid_alike(*high, *std::next(high))) ++high;
      if (bonus_at(*high) == 0) continue;
      const auto up_to = [&](int top) { return deals({top, applying_at(*high), sharing::top_strength}); };
      const integer wins =
          low == high ? up_to(*high)[1] : total(up_to(*high)) - total(up_to(*std::prev(low)));
      paid += bonus_at(*high) * wins;
    }
    for (const special_rule& rule : special_rules(rules_))
      if (has_specials(rules_) && !rule.redeals && mine.held != rule.held && rules_.bonus[rule.plain] != 0)
        paid += rational(rules_.bonus[rule.plain]) * deals_in_range(rule, deals)[1];
    return paid;
  }

  /// Deals the known seats one by one, merging those that leave the same cards.
  static std::map<std::uint32_t, sharer_weights>
  deal_known(const deal_filter& filter, cards available, const known_seats& known, const work_meter& meter) {
    std::map<std::uint32_t, sharer_weights> left{{available.bits(), {1}}};
    for (std::size_t seat = 0; seat < known.size(); ++seat) {
      std::map<std::uint32_t, sharer_weights> next;
      for (const auto& [bits, weights] : left) {
        std::uint64_t work = known[seat].size();
        for (const weighted_option& option : known[seat]) {
          if ((option.bits & ~bits) != 0 || !filter.allows(option.value)) continue;
          sharer_weights& target = next[bits ^ option.bits];
          const std::size_t shift = filter.shares(option.value) ? 1 : 0;
          for (std::size_t k = 0; k <= seat; ++k)
            if (!weights[k].is_zero()) target[k + shift] += weights[k] * option.weight;
          work += 200;
        }
        meter.spend(work);
      }
      left = std::move(next);
    }
    return left;
  }

  sharer_weights count_deals(const deal_filter& filter, cards available, const known_seats& known,
                             const work_meter& meter) {
    const int free_seats = rules_.players - 1 - static_cast<int>(known.size());
    sharer_weights result;
    for (const auto& [bits, weights] : deal_known(filter, available, known, meter)) {
      const deals_by_sharers rest = count_free(filter, bits, free_seats, meter);
      for (std::size_t i = 0; i <= known.size(); ++i)
        for (std::size_t j = 0; i + j < result.size(); ++j)
          if (rest[j] != 0) result[i + j] += weights[i] * rest[j];
    }
    return result;
  }

  deals_by_sharers count_free(const deal_filter& filter, std::uint32_t available, int seats,
                              const work_meter& meter) {
    if (filter.top == everything && filter.shared == sharing::nobody) {
      const int size = values_.hand_size();
      integer ways = choose(std::popcount(available), std::int64_t{seats} * size, meter);
      for (int seat = seats; seat > 0; --seat) ways *= choose(seat * size - 1, size - 1, meter);
      return {narrow<std::uint32_t>(ways)};
    }
    deal_counter& counter = counters_.try_emplace(filter, values_, filter).first->second;
    const std::size_t before = counter.stored();
    const deals_by_sharers deals = counter.count(values_, available, seats);
    stored_ += counter.stored() - before;
    meter.spend(100 + 300 * (counter.stored() - before));
    meter.store(stored_, bytes_per_row);
    return deals;
  }

  rules rules_;
  hand_values values_;
  std::map<deal_filter, deal_counter> counters_;
  std::size_t stored_ = 0;
};

} // namespace exodds::sutda::detail
