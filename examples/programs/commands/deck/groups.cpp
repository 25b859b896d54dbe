#include "cards.hpp"

#include <algorithm>

namespace commands::deck {
namespace {

/// Defines the saved groups and the given ones. A given group replaces the saved one of its name, also where
/// other saved groups use it.
class group_definer {
public:
  group_definer(const arguments& given, chosen_deck& deck) : deck_(&deck) {
    for (const auto* layer : {&given.saved(), &given.given()}) {
      for (const exodds::setting& one : *layer) {
        if (one.name != "--group") continue;
        const exodds::setting parts = parse_assignment(one.value, one.value.find('='));
        groups_.push_back(
            {one.value, parts.name, key_of(parts.name), parse_names(parts.value), layer == &given.saved()});
      }
    }
    if (groups_.size() > 2000) throw exodds::too_large("the number of groups is past the limit of 2000");
    for (group& one : groups_)
      one.is_replaced = one.is_saved && std::any_of(groups_.begin(), groups_.end(), [&](const group& other) {
                          return !other.is_saved && other.key == one.key;
                        });
  }

  void define_all() {
    for (group& one : groups_)
      if (!one.is_replaced) define(one);
  }

private:
  struct group {
    std::string whole, name, key;
    std::vector<std::string> parts;
    bool is_saved;
    bool is_replaced = false;
    bool is_started = false;
  };

  [[nodiscard]] std::string key_of(const std::string& name) const { return deck_->cards.folding()(name); }

  void define(group& one) {
    if (std::exchange(one.is_started, true)) return;
    for (const std::string& part : one.parts) {
      const std::string key = key_of(part);
      for (group& other : groups_) {
        const bool is_named = key == other.key || key == "not " + other.key;
        // A replaced group is still there for its replacement to extend.
        const bool comes_first =
            other.is_replaced ? other.key == one.key : other.is_saved != one.is_saved || &other < &one;
        if (is_named && comes_first) define(other);
      }
    }
    deck_->cards = one.parts.empty() ? std::move(deck_->cards).with_members(one.name, {})
                                     : std::move(deck_->cards).with_group(one.name, one.parts);
    deck_->groups.push_back(one.whole);
  }

  chosen_deck* deck_;
  std::vector<group> groups_;
};

} // namespace

void define_groups(const arguments& given, chosen_deck& deck) {
  in_context("--group", [&] { group_definer(given, deck).define_all(); });
}

} // namespace commands::deck
