#pragma once

#include <exodds/deck/detail/limits.hpp>
#include <exodds/deck/missing_fact.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck {

struct card {
  std::string name;
  int copies;
  friend bool operator==(const card&, const card&) = default;
};

/// Nothing says whether the card at that position is in that group.
struct doubt {
  std::size_t card;
  std::string group;
};

/// The most copies that any of the decks has of each card. Each is given by its `decklist::counts`.
inline std::vector<int> most_of_each(const std::vector<std::vector<int>>& decks) {
  std::vector<int> most;
  for (const std::vector<int>& counts : decks) {
    most.resize((std::max)(most.size(), counts.size()));
    for (std::size_t card = 0; card < counts.size(); ++card)
      most[card] = (std::max)(most[card], counts[card]);
  }
  return most;
}

/// Named cards, and named groups of them that may overlap. Names match whole, ignoring letter case and the
/// kind of apostrophe. A card's name is a group too, and `any` is every card.
class decklist {
public:
  /// Entries with one name add up. Two names are one if `fold` says so.
  explicit decklist(const std::vector<card>& entries, text::folding fold = text::fold)
      : fold_(std::move(fold)) {
    for (const card& entry : entries) add(entry);
  }

  /// Fills up to `size` with cards named `other`.
  decklist(int size, const std::vector<card>& entries, text::folding fold = text::fold)
      : decklist(entries, std::move(fold)) {
    detail::require_range("the deck's size", size, 0, detail::most_cards);
    if (size_ > size)
      throw bad_input(detail::concat("the named cards number ", size_, ", but the deck's size is ", size));
    add({"other", size - size_});
  }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] const std::vector<card>& cards() const { return cards_; }

  [[nodiscard]] const text::folding& folding() const { return fold_; }

  /// The groups that were defined, in that order.
  [[nodiscard]] const std::vector<std::string>& groups() const { return group_names_; }

  [[nodiscard]] bool has_name(std::string_view name) const {
    const std::string key = fold_(name);
    return positions_.contains(key) || groups_.contains(key) || key == "any";
  }

  /// Positions in `cards()`, in the group's order. Throws `bad_input` with a suggestion for an unknown name,
  /// and `missing_fact` if a card that the deck has may or may not be among them.
  [[nodiscard]] std::vector<std::size_t> members(std::string_view group) const {
    if (!doubts_.empty()) refuse_doubts(group);
    return known_members(group);
  }

  /// Those that surely are, whatever the doubts.
  [[nodiscard]] std::vector<std::size_t> known_members(std::string_view group) const {
    const std::string key = fold_(group);
    if (const auto found = positions_.find(key); found != positions_.end()) return {found->second};
    if (const auto found = groups_.find(key); found != groups_.end()) return found->second;
    if (key == "any") return all_but({});
    std::vector<std::string> names = group_names_;
    for (const card& entry : cards_) names.push_back(entry.name);
    throw detail::unknown_name("card or group", group, names);
  }

  /// The cards that may be in the group too, each with the group that would settle it.
  [[nodiscard]] std::vector<doubt> doubts(std::string_view group) const {
    const auto found = doubts_.find(fold_(group));
    return found == doubts_.end() ? std::vector<doubt>() : found->second;
  }

  [[nodiscard]] int copies(std::string_view group) const {
    int all = 0;
    for (const std::size_t position : members(group)) all += cards_[position].copies;
    return all;
  }

  /// Adds or replaces a group. Each of `parts` is a card, a group, or `not GROUP` for everything else. It
  /// takes on the doubts of other groups among them; to extend a group under its own name settles it.
  [[nodiscard]] decklist with_group(const std::string& name, const std::vector<std::string>& parts) const& {
    return decklist(*this).with_group(name, parts);
  }

  [[nodiscard]] decklist with_group(const std::string& name, const std::vector<std::string>& parts) && {
    if (parts.empty()) throw bad_input(detail::concat("the group ", detail::quote(name), " has no cards"));
    std::vector<std::size_t> listed;
    std::vector<doubt> unsure;
    for (const std::string& part : parts) {
      const std::string folded = fold_(part);
      const bool negated = folded.starts_with("not ") && !has_name(part);
      const std::string inner = negated ? folded.substr(4) : folded;
      std::vector<std::size_t> named = known_members(negated ? inner : part);
      for (const doubt& one :
           groups_.contains(inner) && inner != fold_(name) ? doubts(inner) : std::vector<doubt>()) {
        unsure.push_back(one);
        if (negated) named.push_back(one.card);
      }
      if (negated) named = all_but(named);
      listed.insert(listed.end(), named.begin(), named.end());
    }
    return std::move(*this).with_members(name, listed).with_doubts(name, std::move(unsure));
  }

  /// Adds or replaces a group of these positions in `cards()`. It may be empty, and has no doubts.
  [[nodiscard]] decklist with_members(const std::string& name, const std::vector<std::size_t>& positions) && {
    const std::string key = fold_(name);
    if (key.empty()) throw bad_input("a group needs a name");
    if (positions_.contains(key))
      throw bad_input(detail::concat("the group ", detail::quote(name), " has the name of a card"));
    std::vector<std::size_t> listed;
    std::vector<bool> seen(cards_.size());
    for (const std::size_t position : positions) {
      require_position(position);
      if (!seen[position]) listed.push_back(position);
      seen[position] = true;
    }
    doubts_.erase(key);
    if (groups_.insert_or_assign(key, std::move(listed)).second) group_names_.push_back(name);
    detail::require_range("the number of groups", static_cast<std::int64_t>(groups_.size()), 0,
                          detail::most_names);
    return std::move(*this);
  }

  /// Replaces the doubts about a group. Under a card's name they are other names that may be the same card.
  [[nodiscard]] decklist with_doubts(const std::string& name, std::vector<doubt> unsure) && {
    std::vector<bool> is_settled(cards_.size());
    for (const std::size_t position : known_members(name)) is_settled[position] = true;
    for (const doubt& one : unsure) require_position(one.card);
    std::erase_if(unsure, [&](const doubt& one) { return is_settled[one.card]; });
    doubts_.erase(fold_(name));
    if (!unsure.empty()) doubts_.emplace(fold_(name), std::move(unsure));
    return std::move(*this);
  }

  /// The deck with `changed.copies` of that card, and as many more or fewer of `filler` as keeps its size.
  [[nodiscard]] decklist with_copies(const card& changed, std::string_view filler = "other") const {
    detail::require_not_negative(detail::concat("the number of copies of ", detail::quote(changed.name)),
                                 changed.copies);
    const std::vector<std::size_t> named = members(changed.name);
    if (!positions_.contains(fold_(changed.name)))
      throw bad_input(detail::quote(changed.name) + " is a group, but only a card's copies can change");
    const std::size_t position = named.front();
    decklist changed_deck = *this;
    int owed = changed.copies - std::exchange(changed_deck.cards_[position].copies, changed.copies);
    for (const std::size_t spare : members(filler)) {
      const int taken = spare == position ? 0 : (std::min)(owed, changed_deck.cards_[spare].copies);
      changed_deck.cards_[spare].copies -= taken;
      owed -= taken;
    }
    if (owed != 0)
      throw bad_input(detail::concat("the filler ", detail::quote(filler), " cannot make room for ",
                                     changed.copies, " copies of ", detail::quote(changed.name)));
    return changed_deck;
  }

  /// The copies of each of `cards()`.
  [[nodiscard]] std::vector<int> counts() const {
    std::vector<int> all;
    all.reserve(cards_.size());
    for (const card& entry : cards_) all.push_back(entry.copies);
    return all;
  }

  /// The same names and groups with other `counts()`.
  [[nodiscard]] decklist with_counts(const std::vector<int>& counts) const {
    require_one_for_each(counts);
    decklist changed = *this;
    changed.size_ = 0;
    for (std::size_t position = 0; position < counts.size(); ++position) {
      changed.cards_[position].copies = 0;
      changed.add({cards_[position].name, counts[position]});
    }
    return changed;
  }

  /// A deck that has as many of each card as any of these, so that steps can be read once for them all. It is
  /// never dealt, so it alone may pass the limit on size.
  [[nodiscard]] decklist covering(const std::vector<std::vector<int>>& decks) const {
    for (const std::vector<int>& counts : decks) {
      require_one_for_each(counts);
      for (const int copies : counts)
        detail::require_range("the number of copies", copies, 0, detail::most_cards);
    }
    decklist fullest = with_counts(std::vector<int>(cards_.size()));
    const std::vector<int> most = most_of_each(decks);
    for (std::size_t position = 0; position < most.size(); ++position) {
      fullest.cards_[position].copies = most[position];
      fullest.size_ += most[position];
    }
    return fullest;
  }

private:
  void require_one_for_each(const std::vector<int>& counts) const {
    if (counts.size() != cards_.size())
      throw bad_input(detail::concat("there are ", counts.size(), " counts for ", cards_.size(), " cards"));
  }

  void require_position(std::size_t position) const {
    if (position >= cards_.size())
      throw bad_input(detail::concat("there is no card at position ", position, " of ", cards_.size()));
  }

  void refuse_doubts(std::string_view name) const {
    std::string group;
    std::vector<std::string> unsure, known;
    for (const doubt& one : doubts(name)) {
      if (cards_[one.card].copies == 0 || (!group.empty() && one.group != group)) continue;
      group = one.group;
      unsure.push_back(cards_[one.card].name);
    }
    if (unsure.empty()) return;
    if (positions_.contains(fold_(group)))
      throw bad_input(
          detail::concat("are ", detail::quote(group), " and ", detail::quoted_names(unsure),
                         " one card? Write them alike in the list if so, and otherwise ask about a "
                         "group of just the one that you mean"));
    for (const std::size_t position : known_members(group)) known.push_back(cards_[position].name);
    throw missing_fact(group, unsure, std::move(known));
  }

  void add(const card& entry) {
    const std::string key = fold_(entry.name);
    if (key.empty()) throw bad_input("a card needs a name");
    detail::require_not_negative(detail::concat("the number of copies of ", detail::quote(entry.name)),
                                 entry.copies);
    detail::require_range("the deck's size", std::int64_t{size_} + entry.copies, 0, detail::most_cards);
    const auto [found, is_new] = positions_.try_emplace(key, cards_.size());
    if (is_new) cards_.push_back({std::string(detail::trim(entry.name)), 0});
    detail::require_range("the number of card names", static_cast<std::int64_t>(cards_.size()), 0,
                          detail::most_names);
    cards_[found->second].copies += entry.copies;
    size_ += entry.copies;
  }

  [[nodiscard]] std::vector<std::size_t> all_but(const std::vector<std::size_t>& left_out) const {
    std::vector<std::size_t> rest;
    for (std::size_t position = 0; position < cards_.size(); ++position)
      if (std::find(left_out.begin(), left_out.end(), position) == left_out.end()) rest.push_back(position);
    return rest;
  }

  text::folding fold_;
  std::vector<card> cards_;
  std::map<std::string, std::size_t> positions_;
  std::map<std::string, std::vector<std::size_t>> groups_;
  std::map<std::string, std::vector<doubt>> doubts_;
  std::vector<std::string> group_names_;
  int size_ = 0;
};

} // namespace exodds::deck
