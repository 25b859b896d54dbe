#pragma once

// The exact distribution of code that rolls its own dice, by replay (stateless model checking).
//
// The function is run again for every sequence of choices, in depth-first order. Invariant: `forks_` is the
// path of the current run; a run follows it as far as it goes, and takes the first option at each new fork.
// After a run, the last fork with an option left moves on. Cost: one run for each path, which `merge` can
// cut.
//
// A merged part runs only on the first path through it. So one repeat of each path runs every branch of its
// parts again: if they change something outside themselves, the result then differs.

#include <exodds/testing/chooser.hpp>

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace exodds::testing {

namespace detail {

inline constexpr int most_choices = 1000;
inline constexpr std::uint64_t most_probing_work = 50'000'000;

struct explorer {
  /// How often to run a path again. A generator of the function's own shows only when it changes the result,
  /// so small trees are tried hard. Large ones give many chances anyway.
  static std::uint64_t repeats_of(std::uint64_t path, bool is_merged) {
    if (path > 4096) return (path & (path > 65'536 ? 255U : 15U)) == 0 ? 1 : 0;
    return is_merged ? std::clamp<std::uint64_t>(64 / path, 1, 16)
                     : (std::min<std::uint64_t>)(4096 / path, 128);
  }

  /// Nothing if it runs out of choices.
  template <class Function>
  static std::optional<played<Function>> run_path(Function& function, chooser& source) {
    std::optional<played<Function>> ended;
    source.depth_ = 0;
    try {
      ended = function(source);
    } catch (const out_of_choices&) {
      if (source.must_finish_)
        throw too_large(concat("a run passed the limit of ", most_choices,
                               " choices, so it may never end; use explore_within"));
    }
    if (source.depth_ != source.forks_.size()) chooser::refuse_hidden_state();
    return ended;
  }

  template <class Function>
  static distribution<std::optional<played<Function>>> run(Function& function, std::size_t choices,
                                                           bool must_finish, const work_meter& meter) {
    std::uint64_t probing_work = most_probing_work;
    return run(function, choices, must_finish, meter, probing_work, false);
  }

  template <class Function>
  static distribution<std::optional<played<Function>>> run(Function& function, std::size_t choices,
                                                           bool must_finish, const work_meter& meter,
                                                           std::uint64_t& probing_work, bool is_merged) {
    using result = std::optional<played<Function>>;
    chooser source(choices, meter, probing_work);
    source.must_finish_ = must_finish;
    std::map<integer, distribution_builder<result>> by_total;
    distribution_builder<result>* results = nullptr;
    const integer one = 1;
    std::uint64_t paths = 0, weighings = 0;
    std::size_t depth = 0, stored = 0;
    do {
      const result ended = run_path(function, source);
      source.is_repeating_ = true;
      for (std::uint64_t left = repeats_of(++paths, is_merged); left > 0; --left) {
        source.is_probing_ = left == 1;
        if (const result again = run_path(function, source); again < ended || ended < again)
          chooser::refuse_hidden_state();
      }
      source.is_repeating_ = source.is_probing_ = false;
      const bool chose = !source.forks_.empty();
      if (results == nullptr || weighings != source.weighings_ || depth != source.depth_)
        results = &by_total.try_emplace(chose ? source.forks_.back().total : one, meter).first->second;
      weighings = source.weighings_;
      depth = source.depth_;
      const std::size_t before = results->size();
      results->add(ended, chose ? source.forks_.back().weight : one);
      if (results->size() != before) meter.store(++stored, sizeof(result) + 128);
      meter.spend(path_work + 4 * depth + (ended ? 0 : 3000));
    } while (source.next_path());

    std::vector<std::pair<distribution<result>, rational>> parts;
    parts.reserve(by_total.size());
    for (const auto& [total, found] : by_total) {
      const distribution<result> part = found.build();
      meter.spend(gcd_work(total));
      parts.emplace_back(part, rational(part.total(), total));
    }
    return in_lowest_terms(mixture(parts, meter), meter);
  }
};

} // namespace detail

template <random_function Part>
detail::played<Part> chooser::merge(Part part) {
  using results = distribution<std::optional<detail::played<Part>>>;
  const auto run_part = [&](const work_meter& meter) {
    is_merging_ = true;
    results found =
        detail::explorer::run(part, most_choices_ - depth_ - 1, must_finish_, meter, *probing_work_, true);
    is_merging_ = false;
    return found;
  };
  if (is_new_fork()) {
    const std::uint64_t before = meter_->spent();
    const results found = run_part(*meter_);
    forks_.push_back({found.size(), found, meter_->spent() - before});
  } else if (is_probing_ && forks_[depth_].merging_work <= *probing_work_) {
    *probing_work_ -= forks_[depth_].merging_work;
    run_part(work_meter());
  }
  const auto* merged = std::any_cast<results>(&forks_[depth_].merged);
  if (merged == nullptr) refuse_hidden_state();
  const auto result = pass_fork(*merged);
  if (!result) throw detail::out_of_choices{};
  return *result;
}

} // namespace exodds::testing
