#pragma once

#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/detail/limits.hpp>
#include <exodds/deck/missing_fact.hpp>

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck {

struct card {
  std::string name;
  int copies;
  friend bool operator==(const card&, const card&) = default;
  EXODDS_PRINTS_FIELDS(card, name, copies)
};

/// Nothing says whether the card at that position is in that group.
struct doubt {
  std::size_t card;
  std::string group;
  EXODDS_PRINTS_FIELDS(doubt, card, group)
};

/// The most copies that any of the decks has of each card. Each is given by its `decklist::counts`.
std::vector<int> most_of_each(const std::vector<std::vector<int>>& decks);

/// From a card's name to the names that it has become.
using renaming = std::function<std::vector<std::string>(const std::string&)>;

/// Named cards, and named groups of them that may overlap. Names match whole, ignoring letter case and the
/// kind of apostrophe. A card's name is a group too, and `any` is every card.
class decklist {
public:
  /// Entries with one name add up. Two names are one if `fold` says so.
  explicit decklist(const std::vector<card>& entries, text::folding fold = text::fold);

  /// Fills up to `size` with cards named `other`.
  decklist(int size, const std::vector<card>& entries, text::folding fold = text::fold);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] const std::vector<card>& cards() const { return cards_; }

  [[nodiscard]] const text::folding& folding() const { return fold_; }

  /// The groups that were defined, in that order.
  [[nodiscard]] const std::vector<std::string>& groups() const { return group_names_; }

  [[nodiscard]] bool has_name(std::string_view name) const;

  /// Positions in `cards()`, in the group's order. Throws `bad_input` with a suggestion for an unknown name,
  /// and `missing_fact` if a card that the deck has may or may not be among them.
  [[nodiscard]] std::vector<std::size_t> members(std::string_view group) const;

  /// Of one card in `cards()`. A group is `bad_input`, since only a card has copies to change.
  [[nodiscard]] std::size_t position_of(std::string_view name) const;

  /// The members that surely are, whatever the doubts.
  [[nodiscard]] std::vector<std::size_t> known_members(std::string_view group) const;

  /// The cards that may be in the group too, each with the group that would settle it.
  [[nodiscard]] std::vector<doubt> doubts(std::string_view group) const;

  [[nodiscard]] int copies(std::string_view group) const;

  /// Whether the card at that position surely is in a group, which need not exist.
  [[nodiscard]] bool is_in(std::size_t position, std::string_view group) const;

  /// Adds or replaces a group. Each of `parts` is a card, a group, or `not GROUP` for everything else. It
  /// takes on the doubts of other groups among them; to extend a group under its own name settles it.
  [[nodiscard]] decklist with_group(const std::string& name, const std::vector<std::string>& parts) const&;

  [[nodiscard]] decklist with_group(const std::string& name, const std::vector<std::string>& parts) &&;

  /// Adds or replaces a group of these positions in `cards()`. It may be empty, and has no doubts.
  [[nodiscard]] decklist with_members(const std::string& name, const std::vector<std::size_t>& positions) &&;

  /// Replaces the doubts about a group. Under a card's name they are other names that may be the same card.
  [[nodiscard]] decklist with_doubts(const std::string& name, std::vector<doubt> unsure) &&;

  /// Gains the groups and doubts of another deck, for the cards that both have. `names_of` says what each of
  /// its cards is called here, if that differs; the old name then becomes a group.
  [[nodiscard]] decklist with_groups_of(const decklist& source, const renaming& names_of = nullptr) &&;

  /// The deck with `changed.copies` of that card, and as many more or fewer of `filler` as keeps its size.
  [[nodiscard]] decklist with_copies(const card& changed, std::string_view filler = "other") const;

  /// The copies of each of `cards()`.
  [[nodiscard]] std::vector<int> counts() const;

  /// The same names and groups with other `counts()`.
  [[nodiscard]] decklist with_counts(const std::vector<int>& counts) const;

  /// A deck that has as many of each card as any of these, so that steps can be read once for them all. It is
  /// never dealt, so it alone may pass the limit on size.
  [[nodiscard]] decklist covering(const std::vector<std::vector<int>>& decks) const;

  EXODDS_PRINTS_FIELDS(decklist, cards(), groups())

private:
  void require_one_for_each(const std::vector<int>& counts) const;

  void require_position(std::size_t position) const;

  void refuse_doubts(std::string_view name) const;

  void add(const card& entry);

  [[nodiscard]] std::vector<std::size_t> all_but(const std::vector<std::size_t>& left_out) const;

  text::folding fold_;
  std::vector<card> cards_;
  std::map<std::string, std::size_t> positions_;
  std::map<std::string, std::vector<std::size_t>> groups_;
  std::map<std::string, std::vector<doubt>> doubts_;
  std::vector<std::string> group_names_;
  int size_ = 0;
};

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/decklist.ipp>
#endif
