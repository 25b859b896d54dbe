#pragma once

// Says whether a card is in a group, or that nothing tells.
//
// A group that the deck has, with no doubts, is whole: its list or its user said so. Otherwise the card's
// facts decide. Where those are incomplete, much still follows from a card's kind: a Trainer is no Basic, and
// what is not a land makes no mana.

#include <exodds/turns/detail/name_facts.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

using group_names = std::vector<std::string>;

/// The groups that players and the turn rules name, whether or not a deck has a card of each.
inline group_names usual_groups(card_game game) {
  const std::string_view names =
      game == card_game::pokemon
          ? "pokemon trainer energy basic stage1 stage2 evolution item supporter tool stadium ex v rule-box "
            "basic-energy special-energy grass-energy fire-energy water-energy lightning-energy "
            "psychic-energy "
            "fighting-energy darkness-energy metal-energy"
      : game == card_game::magic
          ? "land basic-land white blue black red green colorless enters-tapped makes-no-mana back-face-land "
            "plains-type island-type swamp-type mountain-type forest-type permanent creature instant sorcery "
            "artifact enchantment planeswalker"
          : "monster spell trap";
  const std::vector<std::string_view> words = split(names, " ");
  return {words.begin(), words.end()};
}

class fact_judge {
public:
  using verdict = std::optional<bool>;

  fact_judge(decklist cards, const std::vector<card_facts>& given, card_game game)
      : deck_(std::move(cards)), facts_(facts_by_card(deck_, given, game)), game_(game) {}

  [[nodiscard]] const card_facts& facts(std::size_t card) const { return facts_[card]; }

  /// The usual ones, and any that some card's facts have.
  [[nodiscard]] std::set<std::string> groups() const {
    const group_names usual = usual_groups(game_);
    std::set<std::string> all(usual.begin(), usual.end());
    for (const card_facts& one : facts_) {
      all.insert(one.groups.begin(), one.groups.end());
      for (const card_facts& other : one.other_printings)
        all.insert(other.groups.begin(), other.groups.end());
    }
    return all;
  }

  [[nodiscard]] bool is_whole(const std::string& group) const { return listed(group).is_whole; }

  [[nodiscard]] verdict is_in(std::size_t card, const std::string& group) const {
    const listing& stated = listed(group);
    if (stated.is_whole || stated.has[card]) return static_cast<bool>(stated.has[card]);
    const verdict printed = by_facts(card, group);
    if (printed != false) return printed;
    if (is_in_any(card, parts_of(group))) return true;
    if (facts_[card].is_complete || !stated.may_have[card]) return false;
    return game_ == card_game::pokemon ? for_pokemon(card, group)
           : game_ == card_game::magic ? for_magic(card, group)
                                       : for_yugioh(card, group);
  }

  /// Nothing, if its printings disagree.
  [[nodiscard]] verdict by_facts(std::size_t card, const std::string& group) const {
    const bool said = facts_[card].is_in(group);
    for (const card_facts& other : facts_[card].other_printings)
      if (other.is_in(group) != said) return std::nullopt;
    return said;
  }

  /// Its sure members, and its doubts.
  [[nodiscard]] std::pair<std::vector<std::size_t>, std::vector<doubt>> sort(const std::string& group) const {
    std::vector<std::size_t> members;
    std::vector<doubt> doubts;
    for (std::size_t card = 0; card < facts_.size(); ++card) {
      const verdict found = is_in(card, group);
      if (found == true) members.push_back(card);
      if (!found) doubts.push_back({card, group});
    }
    return {members, doubts};
  }

  /// The groups whose cards are all in this one.
  [[nodiscard]] group_names parts_of(const std::string& group) const {
    if (game_ != card_game::pokemon) return {};
    if (group == "pokemon") return {"basic", "evolution"};
    if (group == "evolution") return {"stage1", "stage2"};
    if (group == "trainer") return {"item", "supporter", "tool", "stadium"};
    return group == "energy" ? group_names{"basic-energy"} : group_names{};
  }

private:
  struct listing {
    std::vector<bool> has, may_have;
    bool is_whole;
  };

  const listing& listed(const std::string& group) const {
    if (const auto found = listings_.find(group); found != listings_.end()) return found->second;
    listing made{std::vector<bool>(facts_.size()), std::vector<bool>(facts_.size(), !deck_.has_name(group)),
                 deck_.has_name(group) && deck_.doubts(group).empty()};
    if (deck_.has_name(group))
      for (const std::size_t card : deck_.known_members(group)) made.has[card] = true;
    for (const doubt& one : deck_.doubts(group)) made.may_have[one.card] = true;
    return listings_.emplace(group, std::move(made)).first->second;
  }

  [[nodiscard]] bool is_surely_in(std::size_t card, const std::string& group) const {
    return listed(group).has[card] || (!is_whole(group) && by_facts(card, group) == true) ||
           is_in_any(card, parts_of(group));
  }

  [[nodiscard]] bool is_in_any(std::size_t card, const group_names& groups) const {
    return std::any_of(groups.begin(), groups.end(),
                       [&](const std::string& group) { return is_surely_in(card, group); });
  }

  /// Every card is of just one of `kinds`. A card that a list's headings all leave out is of no known kind.
  [[nodiscard]] bool is_surely_not(std::size_t card, const std::string& kind, group_names kinds) const {
    std::erase(kinds, kind);
    if (is_surely_in(card, kind)) return false;
    return is_in_any(card, kinds) ||
           (is_whole(kind) &&
            std::none_of(kinds.begin(), kinds.end(), [&](const auto& one) { return is_whole(one); }));
  }

  static verdict no_if(bool is_sure) { return is_sure ? verdict(false) : std::nullopt; }

  [[nodiscard]] verdict for_pokemon(std::size_t card, const std::string& group) const {
    const group_names kinds{"pokemon", "trainer", "energy"}, trainers = parts_of("trainer");
    // A name says whose a card is, and whether it has a rule box.
    if (group == "ex" || group == "v" || group == "rule-box" || group.ends_with("'s")) return false;
    if (group == "ace-spec") return no_if(is_surely_in(card, "pokemon"));
    if (group.ends_with("-energy"))
      return no_if(!is_surely_in(card, "energy") || is_surely_in(card, "special-energy"));
    const bool is_of_trainers = std::count(trainers.begin(), trainers.end(), group) != 0;
    const bool is_kind = std::count(kinds.begin(), kinds.end(), group) != 0;
    if (is_surely_not(card, is_kind ? group : is_of_trainers ? "trainer" : "pokemon", kinds)) return false;
    if (is_of_trainers) return no_if(is_in_any(card, trainers));
    const bool is_stage = group == "basic" || group == "evolution" || group.starts_with("stage");
    return no_if(is_stage && (is_in_any(card, {"basic", "stage1", "stage2"}) ||
                              (group == "basic" && is_surely_in(card, "evolution"))));
  }

  [[nodiscard]] verdict for_magic(std::size_t card, const std::string& group) const {
    const group_names colours{"white", "blue", "black", "red", "green", "colorless"};
    const bool is_land = is_surely_in(card, "land");
    const bool is_no_land = !is_land && (is_whole("land") || !facts_[card].cost.empty());
    // The facts of a land may give its types, but not its text.
    const bool has_types = facts_[card].is_in("permanent");
    if (group == "basic-land") return false; // their names say
    if (group == "makes-no-mana") return no_if(is_no_land || is_in_any(card, colours));
    if (group == "land" || group == "enters-tapped" || std::count(colours.begin(), colours.end(), group) != 0)
      return no_if(is_no_land);
    return no_if(has_types || (is_no_land && (group.ends_with("-type") || group == "back-face-land")));
  }

  [[nodiscard]] verdict for_yugioh(std::size_t card, const std::string& group) const {
    const group_names kinds{"monster", "spell", "trap"};
    for (const std::string& kind : kinds)
      if (group == kind || group.ends_with('-' + kind)) return no_if(is_surely_not(card, kind, kinds));
    const bool is_of_monsters = group == "tuner" || group.starts_with("level-") || group.starts_with("atk-");
    return no_if(is_of_monsters && is_surely_not(card, "monster", kinds));
  }

  decklist deck_;
  std::vector<card_facts> facts_;
  card_game game_;
  mutable std::map<std::string, listing> listings_;
};

} // namespace exodds::deck::detail
