#include "setup.hpp"

namespace commands::deck {
namespace lib = exodds::deck;
using exodds::bad_input;

setup::setup(const arguments& given) : given_(&given), deck_(read_deck(given)), game_(deck_.game) {
  read_opening();
  if (given.has("--steps"))
    given.read_file(given.text("--steps"), [&](text::line_reader& lines) {
      afterwards_ = lib::read_steps(lines, file_label(given.text("--steps")));
      return std::vector<std::string>();
    });
  const auto parse = [](const std::string& typed) { return lib::parse_steps_from("--then", typed); };
  for (const lib::step& next : given.read("--then", "", parse)) afterwards_.push_back(next);
}

void setup::read_opening() {
  const arguments& given = *given_;
  const bool mid_game = given.has("--hand") || given.has("--gone");
  if (given.has("--game") && (given.has("--draw") || mid_game))
    throw bad_input("--game deals an opening hand, so it cannot go with --draw, --hand or --gone");
  const std::vector<std::string> games{"pokemon", "mtg", "ygo"};
  if (given.has("--game")) game_ = games[text::find_name("game", given.text("--game"), games)];
  if (given.has("--draw") || mid_game || std::find(games.begin(), games.end(), game_) == games.end())
    game_.clear();
  if (game_.empty() && !given.has("--draw") && !mid_game && !given.has("--then") && !given.has("--steps"))
    throw bad_input("say what is drawn, with --draw N or --game pokemon|mtg|ygo");

  const auto only_for = [&](const std::string& name, bool allowed, const std::string& needed) {
    const bool is_flag = name == "--second" || name == "--no-mulligan" || name == "--best-mulligan";
    if ((is_flag ? given.is_on(name) : given.has(name)) && !allowed)
      throw bad_input(concat(name, " needs ", needed));
  };
  for (const char* name : {"--turn", "--second"}) only_for(name, !game_.empty(), "--game");
  only_for("--best-mulligan", game_ == "mtg", "--game mtg");
  const bool is_chosen = given.is_on("--best-mulligan");
  if (is_chosen && (given.has("--keep") || given.has("--bottom")))
    throw bad_input("--best-mulligan chooses for itself, so it cannot go with --keep or --bottom");
  for (const char* name : {"--keep", "--mulligans", "--bottom"})
    only_for(name, is_chosen || (game_ == "mtg" && given.has("--keep") && given.has("--mulligans")),
             "--game mtg with both --keep and --mulligans, or with --best-mulligan");
  only_for("--no-mulligan", game_ == "pokemon", "--game pokemon");
  only_for("--filler", given.has("--vary"), "--vary");
  turns_ = given.read("--turn", "0", parse_interval);

  if (given.has("--keep")) keep_ = given.read("--keep", "", lib::parse_condition);
  if (keep_ && given.whole("--mulligans") > 0 && !given.has("--bottom"))
    given.warn("after a mulligan, cards go under at random, even those that the hand was kept for; say what "
               "a player "
               "would put under with --bottom 'GROUP;GROUP'");
  if (game_ != "pokemon" || given.is_on("--no-mulligan")) return;
  const std::string advice =
      "lists do not say which cards are Basic; name them with --group 'basic=card;card'";
  if (cards().has_name("basic"))
    keep_ = lib::has("basic");
  else if (given.has("--game") || given.has("question"))
    throw bad_input(advice + ", or give --no-mulligan");
  else
    given.warn("mulligans are not counted: " + advice);
}

int setup::chosen_mulligans() const {
  return given_->is_on("--best-mulligan") ? given_->whole("--mulligans", "2") : 0;
}

lib::steps setup::opening(int turn, int mulligans_taken) const {
  const arguments& given = *given_;
  const bool second = given.is_on("--second");
  if (game_ == "pokemon") return lib::pokemon({.turn = turn, .mulligan = keep_.has_value()});
  if (given.is_on("--best-mulligan"))
    return lib::magic({.turn = turn,
                       .second = second,
                       .mulligans = chosen_mulligans(),
                       .best_mulligan = true,
                       .mulligans_taken = mulligans_taken});
  if (game_ == "mtg")
    return lib::magic(
        {turn, second, keep_, given.whole("--mulligans", "0"), parse_names(given.text("--bottom"))});
  if (game_ == "ygo") return lib::yugioh({turn, second});
  if (!given.has("--draw")) return {};

  return {lib::opening_hand(given.whole("--draw"))};
}

lib::steps setup::all_steps() const {
  lib::steps all = opening(turns_.last);
  all.insert(all.end(), afterwards_.begin(), afterwards_.end());
  return all;
}

lib::scenario setup::play(const lib::decklist& cards, int turn, int mulligans_taken) const {
  const auto start = lib::scenario::from_known(
      cards, {{"hand", cards_in(*given_, "--hand")}, {"gone", cards_in(*given_, "--gone")}});
  return start.then(opening(turn, mulligans_taken)).then(afterwards_);
}

bool setup::has_choices() const { return play(fullest_deck(), turns_.last).has_choices(); }

lib::decklist setup::fullest_deck() const {
  if (varied_card().empty()) return cards();
  return cards().with_copies({varied_card(), varied_copies().last}, given_->text("--filler", "other"));
}

std::vector<exodds::setting> setup::assumptions() const {
  std::vector<exodds::setting> all{{"size", concat(cards().size())}};
  if (!game_.empty()) all.insert(all.end(), {{"game", game_}, {"turn", given_->text("--turn", "0")}});
  for (const char* name : {"list", "card", "set", "group", "vary", "filler"}) {
    const std::string option = concat("--", name);
    const std::vector<std::string> values = option == "--group" ? deck_.groups
                                            : option == "--set" ? deck_.counts_set
                                                                : given_->all(option);
    if (!values.empty()) all.push_back({name, text::join(values, ", ")});
  }

  all.push_back({turns_.first == turns_.last ? "steps" : "steps by the last turn",
                 to_string(play(fullest_deck(), turns_.last))});
  return all;
}

} // namespace commands::deck
