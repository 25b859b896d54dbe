#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/decklist.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck {

EXODDS_INLINE std::vector<int> most_of_each(const std::vector<std::vector<int>>& decks) {
  std::vector<int> most;
  for (const std::vector<int>& counts : decks) {
    most.resize((std::max)(most.size(), counts.size()));
    for (std::size_t card = 0; card < counts.size(); ++card)
      most[card] = (std::max)(most[card], counts[card]);
  }
  return most;
}

EXODDS_INLINE decklist::decklist(const std::vector<card>& entries, text::folding fold)
    : fold_(std::move(fold)) {
  for (const card& entry : entries) add(entry);
}

EXODDS_INLINE decklist::decklist(int size, const std::vector<card>& entries, text::folding fold)
    : decklist(entries, std::move(fold)) {
  detail::require_range("the deck's size", size, 0, detail::most_cards);
  if (size_ > size)
    throw bad_input(detail::concat("the named cards number ", size_, ", but the deck's size is ", size));
  add({"other", size - size_});
}

EXODDS_INLINE bool decklist::has_name(std::string_view name) const {
  const std::string key = fold_(name);
  return positions_.contains(key) || groups_.contains(key) || key == "any";
}

EXODDS_INLINE std::vector<std::size_t> decklist::members(std::string_view group) const {
  if (!doubts_.empty()) refuse_doubts(group);
  return known_members(group);
}

EXODDS_INLINE std::vector<std::size_t> decklist::known_members(std::string_view group) const {
  const std::string key = fold_(group);
  if (const auto found = positions_.find(key); found != positions_.end()) return {found->second};
  if (const auto found = groups_.find(key); found != groups_.end()) return found->second;
  if (key == "any") return all_but({});
  std::vector<std::string> names = group_names_;
  for (const card& entry : cards_) names.push_back(entry.name);
  throw detail::unknown_name("card or group", group, names);
}

EXODDS_INLINE std::vector<doubt> decklist::doubts(std::string_view group) const {
  const auto found = doubts_.find(fold_(group));
  return found == doubts_.end() ? std::vector<doubt>() : found->second;
}

EXODDS_INLINE int decklist::copies(std::string_view group) const {
  int all = 0;
  for (const std::size_t position : members(group)) all += cards_[position].copies;
  return all;
}

EXODDS_INLINE decklist decklist::with_group(const std::string& name,
                                            const std::vector<std::string>& parts) const& {
  return decklist(*this).with_group(name, parts);
}

EXODDS_INLINE decklist decklist::with_group(const std::string& name,
                                            const std::vector<std::string>& parts) && {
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

EXODDS_INLINE decklist decklist::with_members(const std::string& name,
                                              const std::vector<std::size_t>& positions) && {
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

EXODDS_INLINE decklist decklist::with_doubts(const std::string& name, std::vector<doubt> unsure) && {
  std::vector<bool> is_settled(cards_.size());
  for (const std::size_t position : known_members(name)) is_settled[position] = true;
  for (const doubt& one : unsure) require_position(one.card);
  std::erase_if(unsure, [&](const doubt& one) { return is_settled[one.card]; });
  doubts_.erase(fold_(name));
  if (!unsure.empty()) doubts_.emplace(fold_(name), std::move(unsure));
  return std::move(*this);
}

EXODDS_INLINE bool decklist::is_in(std::size_t position, std::string_view group) const {
  if (!has_name(group)) return false;
  const std::vector<std::size_t> listed = known_members(group);
  return std::find(listed.begin(), listed.end(), position) != listed.end();
}

EXODDS_INLINE decklist decklist::with_groups_of(const decklist& source, const renaming& names_of) && {
  std::vector<std::vector<std::size_t>> places; // here, of each of its cards
  for (const card& one : source.cards_) {
    std::vector<std::size_t>& found = places.emplace_back();
    for (const std::string& name : names_of ? names_of(one.name) : std::vector{one.name})
      if (const auto known = positions_.find(fold_(name)); known != positions_.end())
        found.push_back(known->second);
  }
  const auto joined_doubts = [&](const std::string& name) {
    std::vector<doubt> unsure = doubts(name);
    for (const doubt& one : source.doubts(name))
      for (const std::size_t position : places[one.card]) unsure.push_back({position, one.group});
    return unsure;
  };
  decklist& cards = *this;
  for (const std::string& group : source.group_names_) {
    if (positions_.contains(fold_(group))) continue;
    const std::vector<std::size_t> theirs = source.known_members(group);
    std::vector<std::size_t> listed =
        groups_.contains(fold_(group)) ? known_members(group) : std::vector<std::size_t>();
    for (const std::size_t position : theirs)
      listed.insert(listed.end(), places[position].begin(), places[position].end());
    const std::vector<doubt> unsure = joined_doubts(group);
    // A group whose cards have all gone goes too, so that a question about it is refused.
    if (listed.empty() && unsure.empty() && !theirs.empty()) continue;
    cards = std::move(cards).with_members(group, listed).with_doubts(group, unsure);
  }
  for (std::size_t position = 0; position < places.size(); ++position) {
    const std::string& name = source.cards_[position].name;
    if (places[position].empty()) continue;
    if (!has_name(name)) cards = std::move(cards).with_members(name, places[position]);
    if (source.doubts(name).empty()) continue;
    const std::vector<doubt> twins = joined_doubts(name);
    cards = std::move(cards).with_doubts(name, twins);
  }
  return std::move(cards);
}

EXODDS_INLINE std::size_t decklist::position_of(std::string_view name) const {
  const std::vector<std::size_t> named = members(name);
  if (named.size() != 1 || fold_(cards_[named.front()].name) != fold_(name))
    throw bad_input(detail::quote(name) + " is a group, but only a card's copies can change");
  return named.front();
}

EXODDS_INLINE decklist decklist::with_copies(const card& changed, std::string_view filler) const {
  detail::require_not_negative(detail::concat("the number of copies of ", detail::quote(changed.name)),
                               changed.copies);
  const std::size_t position = position_of(changed.name);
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

EXODDS_INLINE std::vector<int> decklist::counts() const {
  std::vector<int> all;
  all.reserve(cards_.size());
  for (const card& entry : cards_) all.push_back(entry.copies);
  return all;
}

EXODDS_INLINE decklist decklist::with_counts(const std::vector<int>& counts) const {
  require_one_for_each(counts);
  decklist changed = *this;
  changed.size_ = 0;
  for (std::size_t position = 0; position < counts.size(); ++position) {
    changed.cards_[position].copies = 0;
    changed.add({cards_[position].name, counts[position]});
  }
  return changed;
}

EXODDS_INLINE decklist decklist::covering(const std::vector<std::vector<int>>& decks) const {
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

EXODDS_INLINE void decklist::require_one_for_each(const std::vector<int>& counts) const {
  if (counts.size() != cards_.size())
    throw bad_input(detail::concat("there are ", counts.size(), " counts for ", cards_.size(), " cards"));
}

EXODDS_INLINE void decklist::require_position(std::size_t position) const {
  if (position >= cards_.size())
    throw bad_input(detail::concat("there is no card at position ", position, " of ", cards_.size()));
}

EXODDS_INLINE void decklist::refuse_doubts(std::string_view name) const {
  std::string group;
  std::vector<std::string> unsure, known;
  for (const doubt& one : doubts(name)) {
    if (cards_[one.card].copies == 0 || (!group.empty() && one.group != group)) continue;
    group = one.group;
    unsure.push_back(cards_[one.card].name);
  }
  if (unsure.empty()) return;
  if (positions_.contains(fold_(group)))
    throw bad_input(detail::concat("are ", detail::quote(group), " and ", detail::quoted_names(unsure),
                                   " one card? Write them alike in the list if so, and otherwise ask about a "
                                   "group of just the one that you mean"));
  for (const std::size_t position : known_members(group)) known.push_back(cards_[position].name);
  throw missing_fact(group, unsure, std::move(known));
}

EXODDS_INLINE void decklist::add(const card& entry) {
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

EXODDS_INLINE std::vector<std::size_t> decklist::all_but(const std::vector<std::size_t>& left_out) const {
  std::vector<std::size_t> rest;
  for (std::size_t position = 0; position < cards_.size(); ++position)
    if (std::find(left_out.begin(), left_out.end(), position) == left_out.end()) rest.push_back(position);
  return rest;
}

} // namespace exodds::deck
