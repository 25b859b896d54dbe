#include "catalog.hpp"

#include "../unicode.hpp"
#include "formats.hpp"

#include <algorithm>

namespace commands::card_data {
namespace {

using exodds::bad_input;

std::string title_of(card_game game) {
  return game == card_game::pokemon ? "Pokémon" : game == card_game::magic ? "Magic" : "Yu-Gi-Oh";
}

class catalog_reader {
public:
  catalog_reader(const arguments& given, const std::set<std::string>& keys, std::optional<card_game> game)
      : given_(&given), keys_(&keys), game_(game) {}

  /// A folder may hold other JSON files too.
  void read_source(const std::string& name) {
    std::optional<std::vector<std::string>> files =
        in_context(name, [&] { return given_->files_under(name); });
    if (!files) return read_file(name, name, false);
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
    for (const std::string& file : *files) read_file(file, name, true);
    if (!games_by_source_.contains(name)) throw bad_input(name + ": this folder has no JSON file of cards");
  }

  catalog finish() && {
    const auto matches = [&](card_game game) {
      return std::count_if(keys_->begin(), keys_->end(),
                           [&](const std::string& key) { return found_[game].contains(key); });
    };
    for (const card_game game : {card_game::magic, card_game::pokemon, card_game::yugioh})
      if (!is_game_given_ && matches(game) > (game_ ? matches(*game_) : 0)) game_ = game;
    const bool is_of_use =
        std::any_of(games_by_source_.begin(), games_by_source_.end(),
                    [&](const auto& source) { return game_ && source.second.contains(*game_); });
    if (games_by_source_.empty())
      throw bad_input(given_->text("--card-data") +
                      ": it has the sets, but no cards; give the folder above it");
    for (const auto& [source, games] : games_by_source_) {
      if (game_ && games.contains(*game_)) continue;
      const std::string fault =
          concat(file_label(source), ": from item 1, it holds ", title_of(*games.begin()), " cards, ",
                 game_ ? concat("but the game is ", title_of(*game_)) : "and none of them is in the deck");
      if (!is_of_use && given_->is_typed("--card-data")) throw bad_input(fault);
      given_->warn(fault + "; it was not used");
    }
    if (!is_of_use) return {};
    for (auto& item : found_[*game_]) date(item.second);
    return {game_, std::move(found_[*game_])};
  }

private:
  void read_file(const std::string& file, const std::string& source, bool may_be_other) {
    std::size_t items = 0;
    const auto take = [&](const json& item) {
      ++items;
      const std::optional<card_game> game = game_of(item);
      if (game) games_by_source_[source].insert(*game);
      if (game && is_game_given_ && game != game_) return false;
      if (game)
        add(read_card(item, *game), item);
      else if (const std::optional<card_set> set = read_set(item))
        sets_[set->id] = *set;
      else if (may_be_other && items == 1)
        return false;
      else
        throw bad_input(
            concat("item ", items, " is not a card of PokemonTCG's, Scryfall's or YGOPRODeck's data"));
      return true;
    };
    in_context(file_label(file), [&] {
      try {
        for_each_item(*given_->open(file), is_key_of_a_card, take);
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
      if (given_->card_used()) kept.item = item.dump();
      return kept;
    };
    auto& by_key = found_[card->game];
    if (card->game == card_game::pokemon) {
      std::vector<printing>& named = by_key[key_of(card->facts.name)];
      return named.push_back(with_item(std::move(*card)));
    }
    // A card's own name wins over another's second face, and otherwise the printings of a name are alike.
    for (std::size_t i = 0; i <= card->other_names.size(); ++i) {
      const std::string key = key_of(i == 0 ? card->facts.name : card->other_names[i - 1]);
      if (keys_->contains(key) && (i == 0 || !by_key.contains(key))) by_key[key] = {with_item(*card)};
    }
  }

  void date(std::vector<printing>& printings) const {
    for (printing& card : printings)
      if (const auto set = sets_.find(card.set.id); set != sets_.end()) card.set = set->second;
    std::stable_sort(printings.begin(), printings.end(),
                     [](const printing& a, const printing& b) { return a.set.date < b.set.date; });
  }

  const arguments* given_;
  const std::set<std::string>* keys_;
  std::optional<card_game> game_;
  bool is_game_given_ = game_.has_value();
  std::map<card_game, std::map<std::string, std::vector<printing>>> found_;
  std::map<std::string, std::set<card_game>> games_by_source_;
  std::map<std::string, card_set> sets_;
};

} // namespace

std::string key_of(std::string_view name) {
  // Lists write "Fire/Ice" and "Fire /// Ice" too.
  const std::string key = text::replace_all(fold_name(name), "é", "e");
  return key.find('/') == std::string::npos ? key : text::join(text::split_nonempty(key, "/"), "//");
}

catalog read_catalog(const arguments& given, const std::set<std::string>& keys,
                     std::optional<card_game> game) {
  catalog_reader reader(given, keys, game);
  for (const std::string& source : given.all("--card-data")) reader.read_source(source);
  return std::move(reader).finish();
}

} // namespace commands::card_data
