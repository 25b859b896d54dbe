#pragma once

// The spells and the lands of a list, and which symbols of each spell each land can pay.

#include <exodds/deck/detail/exact/matchings.hpp>
#include <exodds/turns/detail/known_cards.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck::detail::mtg {

class mana_base {
public:
  struct spell {
    card_facts facts;
    std::optional<std::size_t> card; ///< A commander has none.
    int mana_value;
    std::map<colour_set, int> symbols = {};
    std::vector<colour_set> made_for_it = {}; ///< By each card, leaving aside what a fetch land finds.

    [[nodiscard]] int turn() const { return (std::max)(mana_value, 1); }
  };

  /// The basic lands that the list lacks come after its cards, with no copies.
  mana_base(const decklist& cards, const std::vector<card_facts>& given)
      : known_(cards, given, card_game::magic), by_card_(with_basics(known_)),
        survey_(by_card_, identity_of(given)) {
    known_.require("land");
    for (std::size_t card = 0; card < by_card_.size(); ++card)
      if (is_in(card, "land")) lands_.push_back(card);
    for (const card_facts& one : given)
      if (one.is_in(commander_group) && !is_card_name(cards, one.name)) add_spell(one, std::nullopt);
    for (const std::size_t card : known_.members("any"))
      if (!is_in(card, "land") || by_card_[card].is_in("back-face-land")) add_spell(by_card_[card], card);
    std::stable_sort(spells_.begin(), spells_.end(),
                     [](const spell& a, const spell& b) { return a.turn() < b.turn(); });
  }

  [[nodiscard]] const known_cards& known() const { return known_; }
  [[nodiscard]] const std::vector<spell>& spells() const { return spells_; }
  [[nodiscard]] const std::string& name(std::size_t card) const { return by_card_[card].name; }

  [[nodiscard]] std::vector<int> counts() const {
    std::vector<int> copies = known_.deck().counts();
    copies.resize(by_card_.size());
    return copies;
  }

  /// Those that the list has, and those that make a colour of some spell.
  [[nodiscard]] card_order basics() const {
    card_order found = lands_;
    std::erase_if(found, [&](std::size_t card) {
      return !by_card_[card].is_in("basic-land") ||
             (!is_listed(card) && (colours_by_group(by_card_[card]) & needed_) == 0);
    });
    return found;
  }

  /// The lands that the deck has, by the sorts of its symbols that they can pay.
  [[nodiscard]] std::map<unsigned, card_order> payers(const spell& cast,
                                                      const std::vector<int>& copies) const {
    std::map<unsigned, card_order> all;
    for (const std::size_t land : lands_) {
      if (copies[land] == 0) continue;
      colour_set made = cast.made_for_it[land];
      for (const std::size_t found : survey_.found_by(land))
        if (copies[found] != 0) made |= cast.made_for_it[found];
      unsigned sorts = 0, sort = 0;
      for (const auto& symbol : cast.symbols) sorts |= ((symbol.first & made) != 0 ? 1U : 0U) << sort++;
      all[sorts].push_back(land);
    }
    return all;
  }

private:
  static std::vector<card_facts> with_basics(const known_cards& known) {
    std::vector<card_facts> all;
    for (const std::size_t card : all_cards(known.deck())) all.push_back(known.facts(card));
    for (const std::string_view name : basic_lands) {
      if (is_card_name(known.deck(), std::string(name)) || !known.printings_of(name).empty()) continue;
      add_magic_name_facts(all.emplace_back(card_facts{std::string(name)}), fold(name));
    }
    return all;
  }

  [[nodiscard]] bool is_listed(std::size_t card) const { return card < known_.deck().cards().size(); }

  [[nodiscard]] bool is_in(std::size_t card, std::string_view group) const {
    return is_listed(card) ? known_.deck().is_in(card, group) : by_card_[card].is_in(group);
  }

  void add_spell(const card_facts& facts, std::optional<std::size_t> card) {
    if (facts.cost.empty()) return;
    const price cost = in_context(facts.name, [&] { return price(facts.cost); });
    spell added{facts, card, cost.mana_value};
    // With as many lands as its mana value, a symbol such as {2/W} needs no colour.
    const auto has_fewer = [](const mana_cost& a, const mana_cost& b) {
      return a.symbols.size() < b.symbols.size();
    };
    for (const colour_set symbol : std::min_element(cost.mana.begin(), cost.mana.end(), has_fewer)->symbols)
      ++added.symbols[symbol];
    require_range(concat("the number of different symbols in the cost of ", quote(facts.name)),
                  std::ssize(added.symbols), 0, most_sorts_of_symbol);
    for (std::size_t i = 0; i < colour_names.size(); ++i)
      if ((cost.colours() & ~needed_ & colour_at(i)) != 0) add_group(i);
    added.made_for_it = by_group_;
    for (const std::size_t land : lands_) {
      added.made_for_it[land] |= survey_.colours(land, &facts);
      if (by_card_[land].is_in("snow") && !is_in(land, "makes-no-mana")) added.made_for_it[land] |= snow;
    }
    spells_.push_back(std::move(added));
  }

  /// The groups that a fetch land has by what it finds are left out, since they change with the list.
  void add_group(std::size_t colour) {
    const std::string group(colour_names[colour]);
    known_.provide(group, true);
    known_.require(group);
    needed_ |= colour_at(colour);
    for (const std::size_t land : lands_)
      if (is_in(land, group) && (survey_.found_by(land).empty() || !by_card_[land].is_in(group)))
        by_group_[land] |= colour_at(colour);
  }

  known_cards known_;
  std::vector<card_facts> by_card_;
  land_survey survey_;
  std::vector<colour_set> by_group_ = std::vector<colour_set>(by_card_.size());
  card_order lands_;
  std::vector<spell> spells_;
  colour_set needed_ = 0;
};

} // namespace exodds::deck::detail::mtg
