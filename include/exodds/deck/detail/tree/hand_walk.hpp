#pragma once

// One question about one draw, by listing the hands.
//
// Cards that the question does not tell apart form a block, and a hand is a count for each block. Cost: one
// test for each such hand, so it suits a few groups. The exact engine tests a clause at a time, and reaches
// more.

#include <exodds/core/distribution.hpp>
#include <exodds/deck/detail/tree/compiled_test.hpp>
#include <exodds/play/detail/ways.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// The deck must outlive it.
class hand_walk {
public:
  /// `given` may be null.
  hand_walk(const decklist& cards, int size, condition_ptr given, const budget& limits)
      : meter_(limits, "the question", "name fewer cards or groups (a group counts once), or ask a scenario"),
        names_(cards), size_(size), given_(std::move(given)), block_of_(cards.cards().size()) {}

  /// 1 where it holds, and otherwise 0.
  distribution<int> holds(const condition_ptr& asked) {
    const compiled_test<hand> test(asked, names_);
    return measure(test.readings(), [&]() -> hand_measure { return test.bind(block_of_); });
  }

  distribution<int> counts(const count& asked) {
    const reading read = names_.read(asked);
    return measure({read}, [&]() -> hand_measure {
      return [zone = read.zone, blocks = blocks_of(read.cards, block_of_)](const hand& drawn) {
        return drawn.count(zone, blocks);
      };
    });
  }

private:
  struct hand {
    const std::vector<int>&copies, &taken;

    [[nodiscard]] std::size_t blocks() const { return copies.size(); }
    [[nodiscard]] int count(std::size_t zone, std::size_t block) const {
      return zone == hand_row ? taken[block] : zone == deck_row ? copies[block] - taken[block] : 0;
    }
    [[nodiscard]] int count(std::size_t zone, const block_list& some) const {
      int cards = 0;
      for (const std::size_t block : some) cards += count(zone, block);
      return cards;
    }
  };
  using hand_measure = std::function<int(const hand&)>;

  void tell_apart(const std::vector<reading>& readings) {
    for (const reading& read : readings) {
      meter_.spend(100 * block_of_.size());
      partition is_read(block_of_.size());
      for (const std::size_t card : read.cards) is_read[card] = 1;
      block_of_ = refined(block_of_, is_read);
    }
  }

  /// `bind` is called once the blocks are known.
  template <class Bind>
  distribution<int> measure(const std::vector<reading>& readings, const Bind& bind) {
    std::optional<compiled_test<hand>> given;
    tell_apart(readings);
    if (given_) tell_apart(given.emplace(given_, names_).readings());
    const std::size_t tests = readings.size() + (given ? given->readings().size() : 0);
    return walk(bind(), given ? hand_measure(given->bind(block_of_)) : nullptr, tests);
  }

  distribution<int> walk(const hand_measure& asked, const hand_measure& given, std::size_t tests) {
    pick request{{}, size_};
    for (std::size_t card = 0; card < block_of_.size(); ++card) {
      request.heaps.resize((std::max)(request.heaps.size(), block_of_[card] + 1));
      request.heaps[block_of_[card]] += names_.cards().cards()[card].copies;
    }
    way_counter ways(meter_);
    const cost work = cost(tests + 2) * (request.heaps.size() + 10);
    meter_.foresee(work * ways.count_if_many(request));
    distribution_builder<int> results(meter_);
    ways.for_each_way(request, [&](const std::vector<int>& taken, const integer& weight) {
      meter_.spend(work);
      const hand drawn{request.heaps, taken};
      if (!given || given(drawn) != 0) results.add(asked(drawn), weight);
    });
    if (results.size() == 0) refuse_given(given_);
    return results.build();
  }

  work_meter meter_;
  resolver names_;
  int size_;
  condition_ptr given_;
  partition block_of_;
};

} // namespace exodds::deck::detail
