#pragma once

// How a game tells a plan about a position or a move: as a list of numbered facts.
//
// A fact about a card is an aspect of one kind, such as "a second Rare Candy is in hand". Any other fact is
// plain.
//
// A move is told as the facts of the position that it makes true or false, as far as that shows without
// making it, and some of its own. So a plan that has learned what a card in hand is worth knows what it is
// worth to fetch or discard. Each list starts with a plain fact, which says what sort of position or move it
// is.

#include <exodds/play/detail/table.hpp>

#include <boost/config.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace exodds::deck::detail {

using fact = std::uint32_t;
/// Marks a fact of a position that a move makes false.
inline constexpr fact is_undone = 1U << 31U;

/// How many facts there are of each sort.
struct fact_counts {
  std::size_t aspects = 0, plain = 0;

  friend fact_counts operator+(const fact_counts& a, const fact_counts& b) {
    return {a.aspects + b.aspects, a.plain + b.plain};
  }

  [[nodiscard]] std::size_t in_all(std::size_t kinds) const { return plain + kinds * aspects; }
};

/// Lists of facts, one after another.
class fact_lists {
public:
  /// The most facts that `add_run` takes.
  static constexpr std::size_t longest_run = 12;

  void clear() {
    size_ = 0;
    ends_.resize(1);
  }

  /// That many in a row. All are written and only some kept, which is quicker than a loop of uncertain
  /// length.
  template <std::size_t Most>
  BOOST_FORCEINLINE void add_run(std::size_t first, std::size_t count) {
    static_assert(Most <= longest_run);
    if (size_ > roomy_up_to_) grow();
    fact* const next = room_.data() + size_;
    for (fact i = 0; i < Most; ++i) next[i] = static_cast<fact>(first) + i;
    size_ += (std::min)(count, Most);
  }

  void add_all(std::span<const fact> facts) {
    while (size_ + facts.size() > room_.size()) grow();
    std::copy(facts.begin(), facts.end(), room_.begin() + static_cast<std::ptrdiff_t>(size_));
    size_ += facts.size();
  }

  void end_list() { ends_.push_back(size_); }

  [[nodiscard]] std::size_t size() const { return ends_.size() - 1; }
  [[nodiscard]] std::size_t total() const { return size_; }
  std::span<const fact> operator[](std::size_t list) const {
    return {room_.data() + ends_[list], ends_[list + 1] - ends_[list]};
  }

private:
  BOOST_NOINLINE void grow() {
    roomy_up_to_ = 2 * room_.size();
    room_.resize(roomy_up_to_ + longest_run);
  }

  std::vector<fact> room_ = std::vector<fact>(longest_run);
  std::size_t size_ = 0, roomy_up_to_ = 0; // the last is the size at which a run still fits
  std::vector<std::size_t> ends_{0};
};

/// Where the facts of a table are.
struct table_numbering {
  static constexpr std::size_t unread = SIZE_MAX, most_counted = 8;
  std::vector<std::size_t> row_at = {}; ///< The first aspect of each row.
  std::size_t tags_at = 0;
};

/// Adds to the last of some lists. Each part of a game numbers its own facts from 0.
class fact_writer {
public:
  /// `all` counts the facts of every part.
  fact_writer(fact_lists& lists, const fact_counts& all, const table_numbering& of_table)
      : lists_(&lists), of_table_(&of_table), aspects_(all.aspects), first_of_cards_(all.plain),
        first_aspect_(all.plain) {}

  /// For the part that follows those facts.
  [[nodiscard]] fact_writer after(const fact_counts& earlier) const {
    fact_writer next = *this;
    next.first_plain_ += earlier.plain;
    next.first_aspect_ += earlier.aspects;
    return next;
  }

  void add(std::size_t plain) const { lists_->add_run<1>(first_plain_ + plain, 1); }
  void add(std::size_t aspect, std::size_t kind) const { lists_->add_run<1>(number_of(aspect, kind), 1); }
  void undo(std::size_t aspect, std::size_t kind) const {
    lists_->add_run<1>(is_undone | number_of(aspect, kind), 1);
  }
  void add_if(bool holds, std::size_t plain) const {
    lists_->add_run<1>(first_plain_ + plain, holds ? 1 : 0);
  }

  /// "At least one", "at least two" and so on, so that what is learned of one count carries over to the next.
  template <std::size_t Most>
  void add_count(std::size_t plain, int count) const {
    lists_->add_run<Most>(first_plain_ + plain, static_cast<std::size_t>((std::max)(count, 0)));
  }
  template <std::size_t Most>
  void add_count(std::size_t aspect, std::size_t kind, int count) const {
    lists_->add_run<Most>(number_of(aspect, kind), static_cast<std::size_t>(count));
  }

  /// One of `Values` facts, for the value that is nearest.
  template <int Values>
  void add_value(std::size_t plain, int value) const {
    add(plain + static_cast<std::size_t>(std::clamp(value, 0, Values - 1)));
  }

  // What a move does to the table, whichever part is writing.

  void add_card(const table& now, std::size_t row, std::size_t kind) const {
    change_card(row, kind, now[row][kind], 0);
  }
  void remove_card(const table& now, std::size_t row, std::size_t kind) const {
    change_card(row, kind, now[row][kind] - 1U, is_undone);
  }
  void add_tags(std::uint64_t tags) const {
    for (; tags != 0; tags &= tags - 1)
      lists_->add_run<1>(of_table_->tags_at + static_cast<std::size_t>(std::countr_zero(tags)), 1);
  }

  void end_list() const { lists_->end_list(); }

private:
  [[nodiscard]] std::size_t number_of(std::size_t aspect, std::size_t kind) const {
    return first_aspect_ + kind * aspects_ + aspect;
  }

  void change_card(std::size_t row, std::size_t kind, std::size_t others, fact sign) const {
    const std::size_t first = of_table_->row_at[row];
    lists_->add_run<1>(sign | (first_of_cards_ + kind * aspects_ + first + others),
                       first != table_numbering::unread && others < table_numbering::most_counted ? 1 : 0);
  }

  fact_lists* lists_;
  const table_numbering* of_table_;
  std::size_t aspects_, first_of_cards_, first_aspect_, first_plain_ = 0;
};

} // namespace exodds::deck::detail
