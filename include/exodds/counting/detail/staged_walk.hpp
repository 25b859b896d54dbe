#pragma once

// Many steps of a chain with short weights, a stage at a time.
//
// Step by step over the whole chain, a large table would pass through memory at every step. Here each stage
// takes all of its steps within the cache, and on several threads each follows just behind the stages that
// feed it. Invariant: a stage reads what another sent at a step only once that one has taken it. Cost: steps
// x ways x width, as for `chain_walk.hpp`, but several times less for each.

#include <exodds/core/detail/integer_math.hpp>
#include <exodds/counting/detail/short_chain.hpp>
#include <exodds/counting/detail/stage_rows.hpp>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace exodds::detail {

template <class = on_demand>
class staged_walk {
public:
  /// `start` is of the first states.
  staged_walk(short_chain chain, const weighted_states& start, std::size_t steps, const work_meter& meter)
      : chain_(std::move(chain)), start_(&start), steps_(steps), meter_(&meter),
        loops_(loops_in_order(chain_)), windows_(step_windows(chain_, loops_, start.states.size(), steps)),
        places_(chain_.size()) {
    meter.spend(cost(chain_.size() + chain_.targets.size()) * 60);
    for (std::uint32_t place = 0; place < places_.size(); ++place) places_[loops_.states[place]] = place;
    if (!needs_its_total(chain_, windows_, steps)) return;
    stride_ = blocks_after(steps);
    constexpr std::uint64_t cache_bytes = 280'000, transit_bytes = 128U << 20U;
    const std::uint64_t row_bytes = stride_ * sizeof(digit_block);
    for (auto size = static_cast<std::size_t>(cache_bytes / 2 / row_bytes) + 16;; size *= 4) {
      stages_ = cut_into_stages(chain_, loops_, places_, windows_, size, steps);
      std::size_t crossing = 0;
      for (const chain_stage& stage : stages_) crossing += stage.sent_to.size();
      if (4 * crossing <= chain_.size() &&
          (most_rows_in_transit(stages_) * row_bytes).value() <=
              (std::min)(transit_bytes, static_cast<const budget&>(meter).bytes))
        break;
    }
  }

  /// Whether its states hold something for enough of the steps that it would spend on them.
  [[nodiscard]] bool is_worthwhile() {
    cost spent = 0;
    for (const chain_stage& stage : stages_) spent = spent + cost(stage.last - stage.first) * stage.steps();
    return !stages_.empty() && spent.value() <= (steps_in_use(chain_, loops_, places_, windows_) * 6).value();
  }

  [[nodiscard]] std::uint64_t step_total() const { return chain_.total; }

  /// Where play is after the steps. The states are put in the graph's order, so that no table need be sorted.
  weighted_states states(const chain_graph& graph) && {
    foresee();
    weighted_states found{{}, weight_table(1), start_->total * bounded_power(chain_.total, steps_, *meter_)};
    for (std::uint32_t state = 0; state < chain_.size(); ++state)
      if (lasts(state)) found.states.push_back(state);
    graph.sort(found.states);
    result_rows_.resize(chain_.size());
    for (std::uint32_t row = 0; row < found.states.size(); ++row) result_rows_[found.states[row]] = row;
    meter_->store(found.states.size(), bytes_in(found.total));
    meter_->spend(cost(found.states.size()) * limb_count(found.total) * 10);
    found.weights = weight_table(limb_count(found.total), found.states.size());
    result_ = &found.weights;
    run();
    return found;
  }

  /// The weight that ends at each step.
  std::vector<integer> endings() && {
    foresee();
    meter_->store(steps_, stride_ * sizeof(digit_block) / 2 + sizeof(integer));
    endings_.resize(steps_);
    run();
    return std::move(endings_);
  }

private:
  /// What a stage has sent, by step, until its last reader is done.
  struct outbox {
    std::vector<std::vector<digit_block>> rows;
    std::atomic<std::size_t> steps_taken = 0, readers = 1;
  };

  [[nodiscard]] std::size_t blocks_after(std::size_t steps) const {
    // The eighth power of the total tells its logarithm to within an eighth of a bit.
    const std::uint64_t eighths = chain_.total == 1 ? 0 : bit_length(power(chain_.total, 8) - 1);
    const std::uint64_t blocks = blocks_for(bit_length(start_->total) + eighths * steps / 8 + 1);
    meter_->allocate(cost(blocks) * sizeof(digit_block));
    return static_cast<std::size_t>(blocks);
  }

  [[nodiscard]] bool lasts(std::uint32_t state) const {
    return state + 1 < chain_.size() && windows_[state].latest == steps_;
  }

  /// Unlikely states have shorter weights, and some are skipped, so this is a fraction of the most.
  void foresee() {
    for (const chain_stage& stage : stages_)
      work_ = work_ + cost(stage.steps()) *
                          (cost(stride_) * (stage.last_step - stage.steps() / 2) / steps_ + 1) *
                          (stage.ways + 2 * (stage.last - stage.first));
    meter_->foresee(work_ / 8);
  }

  void run() {
    outboxes_ = std::vector<outbox>(stages_.size());
    for (const chain_stage& stage : stages_)
      for (const chain_stage::receipt& receipt : stage.receipts) ++outboxes_[receipt.stage].readers;
    const auto largest = std::max_element(stages_.begin(), stages_.end(),
                                          [](const auto& a, const auto& b) { return a.ways < b.ways; });
    // A stage that is most of the chain shares out its own steps instead.
    const std::size_t workers = 2 * largest->ways > chain_.targets.size()
                                    ? 1
                                    : workers_for(stages_.size(), work_, *meter_,
                                                  (most_rows_in_transit(stages_) + 4 * largest->ways) *
                                                      stride_ * sizeof(digit_block));
    memories_.resize(workers);
    share_out(stages_.size(), workers, *meter_, [&](std::size_t number, const work_tab& tab) {
      if (stages_[number].steps() != 0) walk(number, tab, workers == 1 ? meter_ : nullptr);
      release(number);
      for (const chain_stage::receipt& receipt : stages_[number].receipts) release(receipt.stage);
    });
  }

  void release(std::size_t stage) {
    if (--outboxes_[stage].readers == 0) outboxes_[stage].rows = decltype(outbox::rows)();
  }

  [[nodiscard]] stage_ways ways_into(const chain_stage& stage) const {
    const std::size_t states = stage.last - stage.first;
    const auto row_of = [&](std::uint32_t state) {
      if (places_[state] < stage.last) return places_[state] - stage.first;
      return states +
             static_cast<std::size_t>(std::lower_bound(stage.sent_to.begin(), stage.sent_to.end(), state) -
                                      stage.sent_to.begin());
    };
    const auto for_each_way = [&](auto visit) {
      for (std::uint32_t source = 0; source < states; ++source) {
        const std::uint32_t state = loops_.states[stage.first + source];
        for (std::size_t i = chain_.firsts[state]; i < chain_.firsts[state + 1]; ++i)
          visit(row_of(chain_.targets[i]), stage_ways::way{source, chain_.weights[i]});
      }
      for (std::size_t slot = 0; slot < stage.receipts.size(); ++slot)
        visit(row_of(stage.receipts[slot].target),
              stage_ways::way{static_cast<std::uint32_t>(states + slot), 1});
    };
    const bool has_ends = !endings_.empty() && places_.back() >= stage.first && places_.back() < stage.last;
    stage_ways into{states, stage.receipts.size(),
                    std::vector<std::size_t>(states + stage.sent_to.size() + 1),
                    std::vector<stage_ways::way>(stage.ways + stage.receipts.size()),
                    has_ends ? places_.back() - stage.first : SIZE_MAX};
    for_each_way([&](std::size_t row, stage_ways::way /*way*/) { ++into.firsts[row]; });
    std::partial_sum(into.firsts.begin(), into.firsts.end(), into.firsts.begin());
    for_each_way([&](std::size_t row, stage_ways::way way) { into.ways[--into.firsts[row]] = way; });
    return into;
  }

  void walk(std::size_t number, const work_tab& tab, const work_meter* may_share) {
    const chain_stage& stage = stages_[number];
    const std::span<const std::uint32_t> states(loops_.states.data() + stage.first, stage.last - stage.first);
    const stage_ways ways = ways_into(stage);
    stage_rows rows(ways, chain_.total, stage.steps(), stride_, memories_[tab.worker()], *meter_);
    for (std::size_t row = 0; row < states.size(); ++row) {
      if (states[row] >= start_->states.size()) continue;
      rows.lengthen(static_cast<std::size_t>(blocks_for(bit_length(start_->total))));
      to_digits(start_->weights[states[row]], rows.state(row));
    }
    outbox& own = outboxes_[number];
    if (!stage.sent_to.empty()) own.rows.resize(stage.steps());

    cost unpaid = cost(ways.ways.size() + ways.rows()) * 200;
    for (std::size_t step = stage.first_step; step < stage.last_step; ++step) {
      for (const chain_stage::receipt& receipt : stage.receipts)
        rows.lengthen(received(receipt, step, tab).size());
      for (std::size_t slot = 0; slot < stage.receipts.size(); ++slot)
        rows.receive(slot, received(stage.receipts[slot], step, tab));
      if ((unpaid = unpaid + rows.step_work()).value() > 100'000) tab.spend(std::exchange(unpaid, 0));
      rows.advance(may_share);
      if (ways.watched != SIZE_MAX) endings_[step] = integer_of(rows.watched());
      if (stage.sent_to.empty()) continue;
      std::vector<digit_block>& sent = own.rows[step - stage.first_step];
      sent.reserve(stage.sent_to.size() * rows.length());
      for (std::size_t slot = 0; slot < stage.sent_to.size(); ++slot)
        sent.insert(sent.end(), rows.sent(slot).begin(), rows.sent(slot).end());
      own.steps_taken.store(step + 1, std::memory_order_release);
    }
    tab.spend(unpaid);
    for (std::size_t row = 0; row < states.size(); ++row)
      if (result_ != nullptr && lasts(states[row]))
        from_digits(rows.state(row), (*result_)[result_rows_[states[row]]]);
  }

  [[nodiscard]] std::span<const digit_block> received(const chain_stage::receipt& receipt, std::size_t step,
                                                      const work_tab& tab) const {
    const chain_stage& sender = stages_[receipt.stage];
    if (step < sender.first_step || step >= sender.last_step) return {};
    tab.wait_for(outboxes_[receipt.stage].steps_taken, step + 1);
    const std::span<const digit_block> all = outboxes_[receipt.stage].rows[step - sender.first_step];
    const std::size_t length = all.size() / sender.sent_to.size();
    return all.subspan(receipt.slot * length, length);
  }

  static integer integer_of(std::span<const digit_block> row) {
    limb_buffer value(row.size() * sizeof(digit_block) / sizeof(limb));
    from_digits(row, value);
    return to_integer(value);
  }

  short_chain chain_;
  const weighted_states* start_;
  std::size_t steps_;
  const work_meter* meter_;
  loop_list loops_;
  std::vector<step_window> windows_;
  std::vector<std::uint32_t> places_;
  std::size_t stride_ = 1;
  std::vector<chain_stage> stages_;
  cost work_ = 0;
  std::vector<outbox> outboxes_;
  std::vector<std::vector<digit_block>> memories_; // for each thread
  std::vector<std::uint32_t> result_rows_;
  weight_table* result_ = nullptr;
  std::vector<integer> endings_;
};

} // namespace exodds::detail
