#include "effect_cases.hpp"
#include "support.hpp"

#include <exodds/deck.hpp>

#include <set>

namespace {

/// The game that one row of `effect_cases.hpp` describes.
class effect_table {
public:
  effect_table(deck::card_game game, const deck::card_effect& entry, std::string_view cards,
               int lands_short = 0)
      : entry_(entry), setup_{.game = game, .second = true} {
    place("hand", 1, "itself");
    std::string starter = "basic";
    for (const std::string_view clause : text::split_nonempty(cards, ";")) {
      const std::string word(clause.substr(0, clause.find(' '))), rest(clause.substr(word.size() + 1));
      if (word == "turn")
        setup_.turn = std::stoi(rest);
      else if (word == "first")
        first_ = deck::parse_steps(rest);
      else if (word == "then")
        setup_.own_effects = deck::parse_steps(rest);
      else if (word == "active")
        starter += '+' + rest;
      else if (word == "pay")
        place_lands(rest.substr(static_cast<std::size_t>(lands_short)));
      else
        place_all(word, rest);
    }
    if (game == deck::card_game::pokemon) place("hand", 1, "starter");
    if (game == deck::card_game::pokemon) setup_.facts.push_back(facts_of("starter", starter));
    place("deck", 20 - in_deck_, "blank");
    place("draws", setup_.turn, "blank");
  }

  [[nodiscard]] rational answer(const std::string& text) const {
    deck::turn_setup setup = setup_;
    setup.opening = dealing_;
    setup.opening->insert(setup.opening->end(), first_.begin(), first_.end());
    (setup.before.empty() ? *setup.opening : setup.before[1])
        .push_back(deck::move_all({"draws", deck::top_of_deck}));
    // Asking after a count keeps a goal that the rules forbid from being refused.
    const deck::question asked =
        deck::parse_question(text.starts_with("count") ? text : "not not (" + text + ')');
    return how_to_play(play_turns(deck::decklist(cards_), setup, asked).game, asked, 0).value;
  }

  /// That some card which is `wrong` has left its place, or nothing if there is none.
  [[nodiscard]] std::string misplacement() const {
    std::vector<std::string> parts;
    for (const auto& [zone, copies] : wrong_)
      parts.push_back(zone == "deck" ? (setup_.game == deck::card_game::pokemon
                                            ? "wrong or wrong in board or wrong in attached"
                                            : "wrong or wrong in board")
                                     : "wrong in " + zone + " < " + std::to_string(copies));
    return text::join(parts, " or ");
  }

private:
  static deck::card_facts facts_of(const std::string& name, std::string_view words) {
    deck::card_facts facts{name};
    for (const std::string_view word : text::split(words, "+")) {
      const std::size_t digit = word.find_first_of("0123456789");
      if (digit == std::string_view::npos || word.starts_with("stage"))
        facts.groups.emplace_back(word);
      else
        facts.numbers[std::string(word.substr(0, digit))] = std::stoi(std::string(word.substr(digit)));
    }
    if (facts.is_in("stage1")) facts.evolves_from = {facts.is_in("of-eevee") ? "Eevee" : "starter"};
    if (facts.is_in("stage1")) facts.printed_name = "a stage1";
    if (facts.is_in("stage2")) facts.evolves_from = {"a stage1", "starter"};
    return facts;
  }

  void place_lands(std::string_view letters) {
    const std::map<char, std::string> colours{{'W', "white"}, {'U', "blue"},  {'B', "black"},
                                              {'R', "red"},   {'G', "green"}, {'C', "colorless"}};
    for (const char letter : letters) place("board", 1, "land+" + colours.at(letter));
  }

  void place_all(const std::string& zone, std::string_view list) {
    for (const std::string_view one : text::split_nonempty(list, ","))
      place(zone, std::stoi(std::string(one)), std::string(one.substr(one.find(' ') + 1)));
  }

  void place(const std::string& zone, int copies, const std::string& words) {
    const std::map<std::string, deck::card_facts> named{
        {"itself",
         {entry_.card, {entry_.group == "pokemon" ? "basic" : entry_.group}, {}, {}, {entry_.ability}}},
        {"starter", {"starter"}},
        {"solrock", {"Solrock", {"basic"}}},
        {"adventure", {"Ethan's Adventure", {"supporter"}}}};
    const deck::card_facts facts = named.contains(words) ? named.at(words) : facts_of("a " + words, words);
    setup_.facts.push_back(facts);
    cards_.push_back({facts.name, copies});
    if (facts.is_in("wrong")) wrong_[zone] += copies;
    if (zone == "deck")
      in_deck_ += copies;
    else if (zone == "attached")
      setup_.before[1].push_back(deck::move(copies, facts.name, {"deck", zone}));
    else if (zone == "board" && setup_.game == deck::card_game::pokemon)
      dealing_.push_back(
          deck::parse_steps(text::concat("bench exactly ", copies, " \"", facts.name, "\" from deck"))
              .front());
    else
      dealing_.push_back(deck::move(copies, facts.name, {"deck", zone}));
  }

  deck::card_effect entry_;
  deck::turn_setup setup_;
  std::vector<deck::card> cards_;
  deck::steps dealing_, first_;
  std::map<std::string, int> wrong_;
  int in_deck_ = 0;
};

void check_effects(deck::card_game game, std::string_view cases) {
  std::map<std::string, deck::card_effect, std::less<>> entries;
  for (const deck::card_effect& entry : built_in_effects(game))
    REQUIRE(entries.emplace(entry.card, entry).second);
  std::set<std::string> tested;
  for (const std::string_view row : text::split_nonempty(cases, "\n")) {
    INFO(row);
    const std::vector<std::string_view> parts = text::split(row, "|");
    const deck::card_effect& entry = entries.at(*tested.emplace(parts.at(0)).first);
    const effect_table table(game, entry, parts.at(1));
    for (const std::string_view one : text::split(parts.at(2), ";")) {
      const std::size_t arrow = one.find(" => ");
      INFO(one);
      CHECK(table.answer(std::string(one.substr(0, arrow))) == q(one.substr(arrow + 4)));
    }
    if (!table.misplacement().empty()) CHECK(table.answer(table.misplacement()) == 0);
    if (parts[1].starts_with("pay"))
      CHECK(effect_table(game, entry, parts[1], 1).answer("not \"" + entry.card + '"') == 0);
  }
  for (const auto& item : entries) {
    INFO(item.first << " has no test");
    CHECK(tested.contains(item.first));
  }
}

} // namespace

TEST_CASE("each Pokémon effect does what its card says") {
  check_effects(deck::card_game::pokemon, effect_cases::pokemon);
}

TEST_CASE("each Magic effect does what its card says") {
  check_effects(deck::card_game::magic, effect_cases::magic);
}

TEST_CASE("each Yu-Gi-Oh effect does what its card says") {
  check_effects(deck::card_game::yugioh, effect_cases::yugioh);
}
