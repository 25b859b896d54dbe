#pragma once

// Reads card files, and keeps what they hold about some names.

#include <exodds/card_data/detail/formats.hpp>
#include <exodds/card_data/detail/json_items.hpp>
#include <exodds/card_data/look_up_setup.hpp>
#include <exodds/card_data/source.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::card_data::detail {

struct catalog {
  std::optional<card_game> game = std::nullopt; ///< Nothing, if no file was of use.
  /// By key, oldest first. Every Pokémon card is here, since a line can pass through one that no list has.
  std::map<std::string, std::vector<printing>> printings = {};
};

inline std::string title_of(card_game game) {
  return game == card_game::pokemon ? "Pokémon" : game == card_game::magic ? "Magic" : "Yu-Gi-Oh";
}

class catalog_reader {
public:
  catalog_reader(const look_up_setup& setup, const std::set<std::string>& keys, text::folding fold)
      : setup_(&setup), keys_(&keys), fold_(std::move(fold)), game_(setup.game) {}

  /// A folder may hold other JSON files too.
  void read_source(const source& from) {
    names_.push_back(from.name);
    std::optional<std::vector<std::string>> files = from.files;
    if (!files) return read_file(from.name, from, false);
    std::erase_if(*files, [](const std::string& file) {
      const std::string_view unpacked =
          std::string_view(file).substr(0, file.size() - (file.ends_with(".gz") ? 3 : 0));
      return !unpacked.ends_with(".json") && !unpacked.ends_with(".jsonl");
    });
    const auto is_in = [](const std::string& file, const char* part) {
      return ('/' + file).find(part) != std::string::npos;
    };
    if (std::any_of(files->begin(), files->end(),
                    [&](const std::string& file) { return is_in(file, "/sets/en.json"); }))
      std::erase_if(*files, [&](const std::string& file) {
        return is_in(file, "/tsconfig.json") || is_in(file, "/v1/");
      });
    for (const std::string& file : *files) read_file(file, from, true);
    if (!games_by_source_.contains(from.name))
      throw bad_input(from.name + ": this folder has no JSON file of cards");
  }

  catalog finish(std::vector<std::string>& warnings) && {
    const auto matches = [&](card_game game) {
      return std::count_if(keys_->begin(), keys_->end(),
                           [&](const std::string& key) { return found_[game].contains(key); });
    };
    for (const card_game game : {card_game::magic, card_game::pokemon, card_game::yugioh})
      if (!is_game_given_ && matches(game) > (game_ ? matches(*game_) : 0)) game_ = game;
    const bool is_of_use =
        std::any_of(games_by_source_.begin(), games_by_source_.end(),
                    [&](const auto& held) { return game_ && held.second.contains(*game_); });
    if (games_by_source_.empty())
      throw bad_input(join(names_, ", ") + ": it has the sets, but no cards; give the folder above it");
    for (const auto& [name, games] : games_by_source_) {
      if (game_ && games.contains(*game_)) continue;
      const std::string fault =
          concat(label_of(name), ": from item 1, it holds ", title_of(*games.begin()), " cards, ",
                 game_                ? concat("but the game is ", title_of(*game_))
                 : keys_->size() == 1 ? "and none of them has that name"
                                      : "and none of them is in the deck");
      if (!is_of_use && !setup_->may_be_unused) throw bad_input(fault);
      warnings.push_back(fault + "; it was not used");
    }
    if (!is_of_use) return {};
    for (auto& item : found_[*game_]) date(item.second);
    return {game_, std::move(found_[*game_])};
  }

private:
  static std::string label_of(const std::string& file) { return file == "-" ? "standard input" : file; }

  void read_file(const std::string& file, const source& from, bool may_be_other) {
    std::size_t items = 0;
    const auto take = [&](const json& item) {
      ++items;
      const std::optional<card_game> game = game_of(item);
      if (game) games_by_source_[from.name].insert(*game);
      if (game && is_game_given_ && game != game_) return false;
      if (game)
        add(read_card(item, *game,
                      [&](const std::string& name) { return keys_->contains(deck::card_key(name, fold_)); }),
            item);
      else if (const std::optional<card_set> set = read_set(item))
        sets_[set->id] = *set;
      else if (may_be_other && items == 1)
        return false;
      else
        throw bad_input(
            concat("item ", items, " is not a card of PokemonTCG's, Scryfall's or YGOPRODeck's data"));
      return true;
    };
    in_context(label_of(file), [&] {
      try {
        for_each_item(*from.open(file), is_key_of_a_card, take);
      } catch (const json::type_error& problem) {
        const std::string_view said = problem.what();
        throw bad_input(
            concat("item ", items, " has a field of the wrong sort: ", said.substr(said.find("] ") + 2)));
      }
      if (items == 0 && !may_be_other) throw bad_input("it has no cards");
    });
  }

  void add(std::optional<printing> card, const json& item) {
    if (!card) return;
    const auto with_item = [&](printing kept) {
      if (setup_->card_used) kept.item = item.dump();
      return kept;
    };
    auto& by_key = found_[card->game];
    if (card->game == card_game::pokemon) {
      std::vector<printing>& named = by_key[deck::card_key(card->facts.name, fold_)];
      return named.push_back(with_item(std::move(*card)));
    }
    // A real card wins over a stand-in, and a card's own name over another's second face. But otherwise the
    // printings of a name are alike.
    for (std::size_t i = 0; i <= card->other_names.size(); ++i) {
      const std::string key = deck::card_key(i == 0 ? card->facts.name : card->other_names[i - 1], fold_);
      const auto rank = [&](const printing& one) {
        return (deck::card_key(one.facts.name, fold_) == key ? 1 : 0) + (one.is_stand_in ? 0 : 2);
      };
      if (keys_->contains(key) && (!by_key.contains(key) || rank(*card) >= rank(by_key[key].front())))
        by_key[key] = {with_item(*card)};
    }
  }

  void date(std::vector<printing>& printings) const {
    for (printing& card : printings)
      if (const auto set = sets_.find(card.set.id); set != sets_.end()) card.set = set->second;
    std::stable_sort(printings.begin(), printings.end(),
                     [](const printing& a, const printing& b) { return a.set.date < b.set.date; });
  }

  const look_up_setup* setup_;
  const std::set<std::string>* keys_;
  text::folding fold_;
  std::vector<std::string> names_; // of the sources
  std::optional<card_game> game_;
  bool is_game_given_ = game_.has_value();
  std::map<card_game, std::map<std::string, std::vector<printing>>> found_;
  std::map<std::string, std::set<card_game>> games_by_source_;
  std::map<std::string, card_set> sets_;
};

} // namespace exodds::card_data::detail
