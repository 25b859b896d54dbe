#pragma once

// Dice pools and card deals, seen one face at a time. A *source* is a set of like dice, or a hand to deal. A
// *cell* says how much of each source is used so far, and a *move* puts some of each on the face in hand.

#include <exodds/counting/choose.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace exodds::detail {

struct source {
  std::size_t hand;                  ///< The evaluator's argument that it feeds.
  int size;                          ///< Dice or cards in it.
  std::vector<integer> weights = {}; ///< By face, for dice.
};

class draw_plan {
public:
  /// `copies` has the cards of each face for a deal, and is empty for dice.
  draw_plan(std::size_t faces, std::size_t hands, std::vector<source> sources,
            std::vector<std::int64_t> copies, meter& usage)
      : faces_(faces), sources_(std::move(sources)), copies_(std::move(copies)), hand_sizes_(hands),
        cards_from_(faces + 1) {
    cost cells = 1;
    for (const source& from : sources_) {
      cell_steps_.push_back(static_cast<std::uint32_t>(cells.value()));
      cells = cells * (cost(from.size) + 1);
      usage.store(cells, 32);
      hand_sizes_[from.hand] += from.size;
    }
    cells_ = static_cast<std::uint32_t>(cells.value());
    for (const int size : hand_sizes_) {
      key_steps_.push_back(keys_);
      keys_ *= static_cast<std::uint32_t>(size) + 1;
    }
    for (std::size_t face = copies_.size(); face-- > 0;)
      cards_from_[face] = cards_from_[face + 1] + copies_[face];
    for (const source& from : sources_) {
      std::vector<integer>& tail = weight_from_.emplace_back(faces + 1);
      for (std::size_t face = from.weights.size(); face-- > 0;)
        tail[face] = tail[face + 1] + from.weights[face];
    }
    total_ = completions(0, 0, usage);
  }

  [[nodiscard]] std::size_t faces() const { return faces_; }
  [[nodiscard]] std::uint32_t cells() const { return cells_; }
  [[nodiscard]] std::uint32_t full_cell() const { return cells_ - 1; }
  [[nodiscard]] std::uint32_t keys() const { return keys_; }
  [[nodiscard]] const integer& total() const { return total_; }
  [[nodiscard]] int hand_size(std::size_t hand) const { return hand_sizes_[hand]; }

  /// A move's key holds how many it gives to each hand.
  [[nodiscard]] int count_in(std::uint32_t key, std::size_t hand) const {
    if (hand_sizes_.size() == 1) return static_cast<int>(key);
    return static_cast<int>(key / key_steps_[hand] % (static_cast<std::uint32_t>(hand_sizes_[hand]) + 1));
  }

  /// The ways to fill what `cell` lacks from `face` and the faces after it.
  integer completions(std::size_t face, std::uint32_t cell, meter& usage) const {
    integer ways = 1;
    std::int64_t cards = cards_from_[face];
    for (std::size_t s = 0; s < sources_.size(); ++s) {
      const int lacking = sources_[s].size - used(cell, s);
      ways *= choose(is_deal() ? cards : sources_[s].size, lacking, usage);
      if (!is_deal())
        ways *= bounded_power(weight_from_[s][face], static_cast<std::uint64_t>(lacking), usage);
      cards -= lacking;
    }
    return ways;
  }

private:
  friend class face_moves;

  [[nodiscard]] bool is_deal() const { return !copies_.empty(); }
  [[nodiscard]] int used(std::uint32_t cell, std::size_t s) const {
    return static_cast<int>(cell / cell_steps_[s] % (static_cast<std::uint32_t>(sources_[s].size) + 1));
  }

  std::size_t faces_;
  std::vector<source> sources_;
  std::vector<std::int64_t> copies_;
  std::vector<int> hand_sizes_;
  std::vector<std::int64_t> cards_from_;
  std::vector<std::vector<integer>> weight_from_;
  std::vector<std::uint32_t> cell_steps_, key_steps_;
  std::uint32_t cells_ = 1;
  std::uint32_t keys_ = 1;
  integer total_;
};

/// The moves at one face, worked out for each cell when it is first reached. Every move can be completed.
class face_moves {
public:
  struct move {
    std::uint32_t cell; ///< Where it leads.
    std::uint32_t key;
    std::uint32_t first_word, word_count;
  };

  face_moves(const draw_plan& plan, std::size_t face, meter& usage)
      : plan_(&plan), face_(face), usage_(&usage), ranges_(plan.cells()),
        ways_by_key_(plan.is_deal() ? plan.keys() : 0) {}

  /// Whether these moves also serve `face`, as they do from face to face of a fair die.
  [[nodiscard]] bool serves(std::size_t face) const {
    if (plan_->is_deal()) return false;
    for (std::size_t s = 0; s < plan_->sources_.size(); ++s) {
      const std::vector<integer>& weights = plan_->sources_[s].weights;
      if (weights[face] != weights[face_] || is_last(s, face) != is_last(s, face_)) return false;
    }
    return true;
  }

  /// Valid until a cell is first asked for. The move that takes nothing, if there is one, comes first.
  std::span<const move> from(std::uint32_t cell) {
    range& found = ranges_[cell];
    if (found.end == 0) {
      found.begin = static_cast<std::uint32_t>(moves_.size());
      if (plan_->is_deal())
        add_deals(cell);
      else
        add_rolls(0, {cell, 0, 0, 0}, 1);
      found.end = static_cast<std::uint32_t>(moves_.size());
    }
    return {moves_.data() + found.begin, found.end - found.begin};
  }

  [[nodiscard]] const_words ways(const move& made) const {
    return {words_.data() + made.first_word, made.word_count};
  }
  [[nodiscard]] std::size_t bytes() const {
    return moves_.size() * sizeof(move) + words_.size() * sizeof(word) +
           (ranges_.size() + ways_by_key_.size()) * sizeof(range);
  }

private:
  struct range {
    std::uint32_t begin = 0, end = 0;
  };

  [[nodiscard]] bool is_last(std::size_t s, std::size_t face) const {
    return plan_->weight_from_[s][face + 1] == 0;
  }

  range keep(const integer& ways) {
    usage_->spend(40 + 4 * width_of(ways));
    const auto begin = static_cast<std::uint32_t>(words_.size());
    words_.insert(words_.end(), words_of(ways).begin(), words_of(ways).end());
    return {begin, static_cast<std::uint32_t>(words_.size())};
  }

  void record(const move& made, range ways) {
    moves_.push_back({made.cell, made.key, ways.begin, ways.end - ways.begin});
    usage_->store(moves_.size(), 0);
    usage_->allocate(words_.size() < INT32_MAX ? cost(bytes()) : cost(UINT64_MAX));
  }

  // Weights count the orderings of the dice used so far, so they stay short while few are used.
  void add_rolls(std::size_t s, move made, integer ways) {
    if (s == plan_->sources_.size()) return record(made, keep(ways));
    const source& from = plan_->sources_[s];
    const int used = plan_->used(made.cell, s);
    const int most = from.weights[face_] == 0 ? 0 : from.size - used;
    for (int count = 0;; ++count) {
      if (count == most || !is_last(s, face_)) add_rolls(s + 1, made, ways);
      if (count == most) return;
      ways *= from.weights[face_] * (used + count + 1);
      exact_divisor(count + 1).divide(ways);
      made.cell += plan_->cell_steps_[s];
      made.key += plan_->key_steps_[from.hand];
    }
  }

  void add_deals(std::uint32_t cell) {
    std::int64_t lacking = 0;
    for (std::size_t s = 0; s < plan_->sources_.size(); ++s)
      lacking += plan_->sources_[s].size - plan_->used(cell, s);
    add_deals(0, {cell, 0, 0, 0}, plan_->copies_[face_], lacking - plan_->cards_from_[face_ + 1]);
  }

  /// At least `owed` cards must go now, since later faces have too few.
  void add_deals(std::size_t s, move made, std::int64_t copies, std::int64_t owed) {
    if (s == plan_->sources_.size()) {
      if (owed <= 0) record(made, deal_ways(made.key));
      return;
    }
    const std::int64_t most =
        (std::min)(copies, std::int64_t{plan_->sources_[s].size - plan_->used(made.cell, s)});
    usage_->spend(4 * most + 4);
    for (std::int64_t count = 0; count <= most; ++count) {
      add_deals(s + 1, made, copies - count, owed - count);
      made.cell += plan_->cell_steps_[s];
      made.key += plan_->key_steps_[s];
    }
  }

  range deal_ways(std::uint32_t key) {
    if (ways_by_key_[key].end != 0) return ways_by_key_[key];
    integer ways = 1;
    std::int64_t copies = plan_->copies_[face_];
    for (std::size_t hand = 0; hand < plan_->sources_.size(); ++hand) {
      const int count = plan_->count_in(key, hand);
      if (count != 0) ways *= choose(copies, count, *usage_);
      copies -= count;
    }
    return ways_by_key_[key] = keep(ways);
  }

  const draw_plan* plan_;
  std::size_t face_;
  meter* usage_;
  std::vector<range> ranges_;
  std::vector<range> ways_by_key_;
  std::vector<move> moves_;
  std::vector<word> words_;
};

} // namespace exodds::detail
