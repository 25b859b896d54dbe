#pragma once

// The sums that take one stage of a short chain through a round of several steps.
//
// A state need not be worked out at every step: until the last of the round, it can be noted as a combination
// of rows that are. That pays for a state with one way in, which in a chain of counters is nearly every one,
// and for all the states of a small chain, where it amounts to a power of its matrix. Rows that the round
// then uses alike are added together once. Invariant: every row that is read lies in one half of the memory,
// and only the last step writes the other. A round ends before its weights would grow too long.

#include <exodds/core/concepts.hpp>
#include <exodds/core/detail/cost.hpp>
#include <exodds/counting/detail/digit_rows.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

namespace exodds::detail {

/// The ways into each row of a stage: its states, and then the sums that it sends on.
struct stage_ways {
  /// After the states, the sources are what the stage receives.
  struct way {
    std::uint32_t source, weight;
  };

  std::size_t states, received;
  std::vector<std::size_t> firsts;
  std::vector<way> ways;
  std::size_t watched; ///< A state that must be worked out at every step, or none of them.

  [[nodiscard]] std::size_t rows() const { return firsts.size() - 1; }
  [[nodiscard]] std::span<const way> into(std::size_t row) const {
    return {ways.data() + firsts[row], firsts[row + 1] - firsts[row]};
  }
};

/// Its rows are counted in blocks, `stride` to each. The states have the first.
template <class = on_demand>
class step_round {
public:
  struct step {
    std::size_t first_received = 0, first_sent = 0, watched = 0;
    std::vector<digit_sum> early = {};  ///< Into the half that is read.
    std::vector<digit_sum> states = {}; ///< Into the other.
    std::uint64_t work = 0;             ///< For each block.
  };

  /// States with at most `most_ways` in are skipped.
  step_round(const stage_ways& ways, std::size_t length, std::size_t most_ways, std::size_t stride)
      : ways_(&ways), stride_(stride), blocks_(ways.states * stride), steps_(length) {
    std::vector<combination> sources(ways.states + ways.received);
    for (std::size_t row = 0; row < ways.states; ++row) sources[row] = {{row * stride, 1}};
    for (std::size_t number = 0; number < length; ++number) add_step(number, most_ways, sources);
    if (length > 1) share_like_rows();
    for (const wanted_sum& sum : wanted_) list(sum);
    wanted_.clear();
  }

  [[nodiscard]] const std::vector<step>& steps() const { return steps_; }
  [[nodiscard]] const digit_term* terms() const { return terms_.data(); }
  [[nodiscard]] std::size_t blocks() const { return blocks_; }

  [[nodiscard]] std::uint64_t work_per_step() const {
    std::uint64_t work = 0;
    for (const step& one : steps_) work += one.work;
    return work / steps_.size();
  }

private:
  using combination = std::vector<digit_term>;

  struct wanted_sum {
    std::size_t step, row;
    bool is_state;
    combination terms;
  };

  static bool by_row(const digit_term& a, const digit_term& b) { return a.row < b.row; }

  std::size_t new_row() { return std::exchange(blocks_, blocks_ + stride_); }

  [[nodiscard]] combination combined(std::size_t row, const std::vector<combination>& sources) const {
    combination all;
    for (const auto& [source, weight] : ways_->into(row))
      for (const digit_term& term : sources[source]) all.push_back({term.row, term.weight * weight});
    std::sort(all.begin(), all.end(), by_row);
    std::size_t kept = 0;
    for (const digit_term& term : all) {
      if (kept != 0 && all[kept - 1].row == term.row)
        all[kept - 1].weight += term.weight;
      else
        all[kept++] = term;
    }
    all.resize(kept);
    return all;
  }

  void add_step(std::size_t number, std::size_t most_ways, std::vector<combination>& sources) {
    const std::size_t states = ways_->states;
    const bool is_last = number + 1 == steps_.size();
    step& own = steps_[number];
    own.first_received = blocks_;
    for (std::size_t slot = 0; slot < ways_->received; ++slot) sources[states + slot] = {{new_row(), 1}};
    own.first_sent = blocks_;
    for (std::size_t row = states; row < ways_->rows(); ++row)
      wanted_.push_back({number, new_row(), false, combined(row, sources)});
    std::vector<combination> after(sources.size());
    for (std::size_t row = 0; row < states; ++row) {
      after[row] = combined(row, sources);
      if (!is_last && row != ways_->watched && ways_->into(row).size() <= most_ways) continue;
      const std::size_t place = is_last ? row * stride_ : new_row();
      wanted_.push_back({number, place, is_last, std::exchange(after[row], {{place, 1}})});
      if (row == ways_->watched) own.watched = place;
    }
    sources = std::move(after);
  }

  /// Only long sums count, so that a state's own way on does not tell it from its like.
  void share_like_rows() {
    constexpr std::size_t long_sum = 16;
    using uses = std::vector<std::pair<std::size_t, std::uint64_t>>;
    std::vector<uses> uses_of(ways_->states);
    for (std::size_t sum = 0; sum < wanted_.size(); ++sum)
      for (const digit_term& term : wanted_[sum].terms)
        if (wanted_[sum].terms.size() >= long_sum && term.row < ways_->states * stride_)
          uses_of[term.row / stride_].emplace_back(sum, term.weight);
    std::map<uses, combination> alike;
    for (std::size_t row = 0; row < ways_->states; ++row)
      if (uses_of[row].size() > 1) alike[uses_of[row]].push_back({row * stride_, 1});
    for (const auto& [used, rows] : alike) {
      if (rows.size() < 4) continue;
      const std::size_t shared = new_row();
      list({0, shared, false, rows});
      for (const auto& [sum, weight] : used) {
        std::erase_if(wanted_[sum].terms, [&own = rows](const digit_term& term) {
          return std::binary_search(own.begin(), own.end(), term, by_row);
        });
        wanted_[sum].terms.push_back({shared, weight});
      }
    }
  }

  /// If its weights are too much for one sum, parts go before it.
  void list(const wanted_sum& sum) {
    step& own = steps_[sum.step];
    std::size_t first = terms_.size();
    std::uint64_t weights = 0;
    for (const digit_term& term : sum.terms) {
      if (weights + term.weight > most_weight) {
        own.early.push_back({new_row(), std::exchange(first, terms_.size()), terms_.size()});
        terms_.push_back({own.early.back().row, 1});
        own.work += 4;
        weights = 1;
      }
      terms_.push_back(term);
      weights += term.weight;
    }
    (sum.is_state ? own.states : own.early).push_back({sum.row, first, terms_.size()});
    own.work += 3 * sum.terms.size() / 2 + 2;
  }

  const stage_ways* ways_;
  std::size_t stride_, blocks_;
  std::vector<step> steps_;
  std::vector<wanted_sum> wanted_;
  std::vector<digit_term> terms_;
};

/// The round that is least work for `steps` steps of a chain whose weights add up to `total`. A search for it
/// is made only where the steps repay it.
template <class = on_demand>
step_round<> best_round(const stage_ways& ways, std::uint64_t total, std::size_t steps, std::size_t stride) {
  std::size_t longest = 1, single = 0;
  for (std::uint64_t weight = total; longest < 16 && (weight *= total) < most_weight;) ++longest;
  for (std::size_t row = 0; row < ways.states; ++row)
    if (ways.into(row).size() == 1) ++single;
  const std::uint64_t repaid = (cost(steps) * stride / 100).value();
  const std::size_t length = 2 * single >= ways.states
                                 ? static_cast<std::size_t>(std::clamp<std::uint64_t>(repaid / 2, 1, longest))
                                 : 1;
  step_round<> best(ways, length, 1, stride);
  if (longest > 1 && repaid >= 2 * longest * (ways.states / 8 + 1) && ways.states <= 500)
    if (step_round<> power(ways, longest, SIZE_MAX, stride); power.work_per_step() < best.work_per_step())
      return power;
  return best;
}

} // namespace exodds::detail
