#pragma once

#include <exodds/core/detail/shared_work.hpp>
#include <exodds/core/detail/wide_lanes.hpp>
#include <exodds/counting/detail/step_round.hpp>

#include <algorithm>
#include <atomic>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace exodds::detail {

/// The weights of one stage of a short chain, from step to step.
template <class = on_demand>
class stage_rows {
public:
  /// No number needs more than `stride` blocks. It takes over `memory`, since fresh memory is slow.
  stage_rows(const stage_ways& ways, std::uint64_t total, std::size_t steps, std::size_t stride,
             std::vector<digit_block>& memory, const work_meter& meter)
      : stride_(stride), round_(best_round(ways, total, steps, stride)),
        single_steps_(steps % round_.steps().size()) {
    if (single_steps_ != 0) single_.emplace(ways, 1, 0, stride);
    const std::size_t half = (std::max)(round_.blocks(), single_ ? single_->blocks() : 0);
    meter.allocate(cost(half) * sizeof(digit_block));
    memory.assign(2 * half, {});
    now_ = memory.data();
    other_ = now_ + half;
  }

  /// Before the first step or after the last.
  [[nodiscard]] std::span<digit_block> state(std::size_t row) { return {now_ + row * stride_, length_}; }
  [[nodiscard]] std::size_t length() const { return length_; }
  void lengthen(std::size_t length) { length_ = (std::max)(length_, length); }

  /// For the next step. Every slot must be given, if only as empty.
  void receive(std::size_t slot, std::span<const digit_block> value) {
    digit_block* const row = now_ + next().first_received + slot * stride_;
    std::fill(std::copy(value.begin(), value.end(), row), row + length_, digit_block{});
  }

  [[nodiscard]] cost step_work() const {
    constexpr std::size_t cached_blocks = 1U << 17U;
    const bool is_cached = round_.blocks() / stride_ * length_ <= cached_blocks;
    return cost(length_ + 1) * next().work * (is_cached ? 1 : 2) + 50;
  }

  /// `meter` is given if this may start threads of its own.
  void advance(const work_meter* meter) {
    const auto& step = next();
    bool grows = !step.early.empty() && add_up(step.early, round().terms(), now_, now_, length_, is_wide_);
    sent_ = now_ + step.first_sent;
    if (!step.states.empty()) {
      grows = write_states(step.states, meter) || grows;
      std::swap(now_, other_);
    }
    watched_ = now_ + step.watched;
    if (grows) ++length_;
    assert(length_ <= stride_);
    if (single_steps_ > 0)
      --single_steps_;
    else if (++next_ == round_.steps().size())
      next_ = 0;
  }

  /// From the last step.
  [[nodiscard]] std::span<const digit_block> sent(std::size_t slot) const {
    return {sent_ + slot * stride_, length_};
  }
  [[nodiscard]] std::span<const digit_block> watched() const { return {watched_, length_}; }

private:
  [[nodiscard]] const step_round<>& round() const { return single_steps_ > 0 ? *single_ : round_; }
  [[nodiscard]] const auto& next() const { return round().steps()[next_]; }

  bool write_states(std::span<const digit_sum> sums, const work_meter* meter) {
    const std::size_t workers = meter != nullptr ? workers_for(sums.size(), step_work(), *meter) : 1;
    if (workers == 1) return add_up(sums, round().terms(), now_, other_, length_, is_wide_);
    std::atomic<bool> grows = false;
    share_out(workers, workers, *meter, [&](std::size_t job, const work_tab& /*tab*/) {
      const std::size_t each = sums.size() / workers;
      if (add_up(sums.subspan(job * each, job + 1 < workers ? each : std::dynamic_extent), round().terms(),
                 now_, other_, length_, is_wide_))
        grows = true;
    });
    return grows;
  }

  std::size_t stride_;
  bool is_wide_ = has_wide_lanes();
  step_round<> round_;
  std::size_t single_steps_; // those that fill no round, which come first
  std::optional<step_round<>> single_;
  std::size_t next_ = 0, length_ = 1;
  digit_block *now_ = nullptr, *other_ = nullptr;
  const digit_block *sent_ = nullptr, *watched_ = nullptr;
};

} // namespace exodds::detail
