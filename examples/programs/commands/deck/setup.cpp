#include "setup.hpp"

namespace commands::deck {
using exodds::bad_input;

setup::setup(const arguments& given, const std::vector<std::string>& spare_names)
    : given_(&given), deck_(read_deck(given, given.all("--list"), spare_names)), game_(deck_.game),
      plays_turns_(given.is_on("--play")) {
  read_opening();
  questions_ = read_questions(given);
  std::vector<lib::question> asked;
  for (const named_question& one : questions_) asked.push_back(one.asked);
  for (const std::string& name : deck_.commanders)
    for (const lib::question& one : asked)
      if (!plays_turns_ && !cards().has_name(name) &&
          text::fold(to_string(one)).find(text::fold(concat('"', name, '"'))) != std::string::npos)
        throw bad_input(quote(name) +
                        " is the commander, which is not in the deck; ask for 'cast commander' with --play");
  for (const lib::question& one : asked)
    if (!plays_turns_ && !cards().has_name("commander") &&
        text::fold(to_string(one)).find("cast commander") != std::string::npos)
      throw bad_input("'cast commander' needs whole turns; add --play");
  if (given.has("--steps"))
    given.read_file(given.text("--steps"), [&](text::line_reader& lines) {
      afterwards_ = lib::read_steps(lines, file_label(given.text("--steps")), asked);
      return std::vector<std::string>();
    });
  const auto parse = [&](const std::string& typed) { return lib::parse_steps_from("--then", typed, asked); };
  for (const lib::step& next : given.read("--then", "", parse)) afterwards_.push_back(next);
  for (const std::string& typed : given.all("--before"))
    in_context("--before", [&] { read_before(typed, asked); });
}

void setup::read_before(const std::string& typed, const std::vector<lib::question>& asked) {
  const std::size_t colon = typed.find(':');
  const std::string turn(text::trim(std::string_view(typed).substr(0, colon)));
  if (colon == std::string::npos || turn.empty() || turn.size() > 2 ||
      turn.find_first_not_of("0123456789") != std::string::npos)
    throw bad_input("give a turn, a colon and the steps, such as '2: draw 1'");
  if (std::stoi(turn) > turns_.last)
    throw bad_input(concat("turn ", turn, " is never reached, since the last turn is ", turns_.last));
  try {
    // Blanks keep the columns of its errors right.
    const std::string written = std::string(colon + 1, ' ') + typed.substr(colon + 1);
    for (const lib::step& next : lib::parse_steps_from("--before", written, asked))
      before_[std::stoi(turn)].push_back(next);
  } catch (bad_input& problem) {
    problem.advise("an Iono, for one, is '2: move all from hand to bottom; draw 6'");
    throw;
  }
}

void setup::read_opening() {
  const arguments& given = *given_;
  if (given.has("--game") && !uses_set_up(given))
    throw bad_input("--game deals an opening hand, so it cannot go with --draw, --hand or --gone");
  if (!uses_set_up(given)) game_.clear();
  const std::string choices = "--game pokemon|mtg|ygo|commander, or with --draw N";
  if (game_.empty() && uses_set_up(given) && deck_.format == "mtg")
    throw needs_answer("the list does not show which game it is for; say what is drawn with " + choices,
                       {.kind = "game", .cause = "the list does not show which game it is for"});
  if (game_.empty() && plays_turns_)
    throw bad_input(
        "--play starts from an opening hand, so it needs --game and cannot go with --draw or --gone");
  if (game_.empty() && !given.has("--draw") && !given.has("--hand") && !given.has("--then") &&
      !given.has("--steps"))
    throw bad_input("say what is drawn, with " + (uses_set_up(given) ? choices : "--draw N or --hand"));
  check_options();
  // What is typed wins over what is saved.
  const auto is_in_force = [&](const char* order, const char* other) {
    return given.is_on(order) && (given.is_typed(order) || !given.is_typed(other) || !given.is_on(other));
  };
  is_second_ = is_in_force("--second", "--first");
  asks_both_orders_ = is_second_ && is_in_force("--first", "--second");
  turns_ = given.read("--turn", plays_turns_ ? "1" : "0", parse_interval);

  if (given.has("--keep")) keep_ = given.read("--keep", "", lib::parse_condition);
  if (game_ == "pokemon" && !given.is_on("--no-mulligan")) keep_ = lib::has(starters());
  if (keep_ && game_ == "pokemon" && !cards().has_name("basic"))
    throw exodds::impossible("the deck has no Basic Pokémon, so the game can never start; name them with "
                             "--group 'basic=card;card', or give --no-mulligan");
}

void setup::check_options() const {
  const arguments& given = *given_;
  const auto only_for = [&](const std::string& name, bool allowed, const std::string& needed) {
    const bool is_flag =
        name == "--first" || name == "--second" || name == "--no-mulligan" || name == "--best-mulligan";
    if ((is_flag ? given.is_on(name) : given.has(name)) && !allowed)
      throw bad_input(concat(name, " needs ", needed));
  };
  for (const char* name : {"--turn", "--first", "--second"})
    only_for(name, !game_.empty(),
             uses_set_up(given) ? "--game"
                                : "a --game that is dealt from the start; in its place, give all the cards "
                                  "to come with --draw N");
  const bool is_magic = lib::cards_of_game(game_) == lib::card_game::magic;
  only_for("--best-mulligan", is_magic, "--game mtg");
  const bool is_chosen = given.is_on("--best-mulligan");
  if (is_chosen && (given.has("--keep") || given.has("--keep-first") || given.has("--bottom")))
    throw bad_input("--best-mulligan chooses for itself, so it cannot go with --keep or --bottom");
  for (const char* name : {"--keep", "--keep-first", "--mulligans", "--bottom"})
    only_for(
        name, is_chosen || (is_magic && given.has("--keep") && given.has("--mulligans")),
        concat(is_magic ? "" : "--game mtg with ", "both --keep and --mulligans, or else --best-mulligan"));
  only_for("--before", plays_turns_, "--play");
  if (plays_turns_ && given.has("--hand") && (is_chosen || given.has("--keep")))
    throw bad_input("--hand is the hand that is kept, so it cannot go with --keep or --best-mulligan");
  only_for("--no-mulligan", game_ == "pokemon", "--game pokemon");
  if (plays_turns_ && given.is_on("--no-mulligan"))
    throw bad_input("--play needs a Basic to start with, so it cannot go with --no-mulligan");
}

setup setup::going_first() const {
  setup other = *this;
  other.is_second_ = other.asks_both_orders_ = false;
  return other;
}

std::string setup::starters() const {
  return cards().has_name(lib::starting_group) ? lib::starting_group : "basic";
}

bool setup::has_whole_hand() const {
  int named = 0;
  for (const lib::card& one : cards_in(*given_, "--hand")) named += one.copies;
  return plays_turns_ && named == (game_ == "ygo" ? 5 : 7);
}

int setup::chosen_mulligans() const {
  return given_->is_on("--best-mulligan") ? given_->whole("--mulligans", "2") : 0;
}

lib::steps setup::opening(int turn, int mulligans_taken) const {
  const arguments& given = *given_;
  if (game_ == "pokemon") return lib::pokemon(pokemon_rules(turn));
  if (game_ == "ygo") return lib::yugioh({turn, is_second_});
  if (game_.empty())
    return given.has("--draw") ? lib::steps{lib::opening_hand(given.whole("--draw"))} : lib::steps{};
  return lib::magic(magic_rules(turn, mulligans_taken));
}

lib::pokemon_setup setup::pokemon_rules(int turn) const { return {turn, keep_.has_value(), starters()}; }

lib::magic_setup setup::magic_rules(int turn, int mulligans_taken) const {
  const arguments& given = *given_;
  const bool is_chosen = given.is_on("--best-mulligan");
  lib::magic_setup rules{turn,
                         is_second_,
                         keep_,
                         is_chosen ? chosen_mulligans() : given.whole("--mulligans", "0"),
                         parse_names(given.text("--bottom")),
                         is_chosen,
                         mulligans_taken,
                         game_ == "commander"};
  if (given.has("--keep-first")) rules.keep_first = given.read("--keep-first", "", lib::parse_condition);
  return rules;
}

lib::known_zones setup::known_cards() const {
  if (uses_set_up(*given_)) return {};
  return {{"hand", cards_in(*given_, "--hand")}, {"gone", cards_in(*given_, "--gone")}};
}

lib::scenario setup::deal_from(const lib::decklist& deck, int turn) const {
  return lib::scenario::from_known(deck, known_cards()).then(opening(turn)).then(afterwards_);
}

lib::turn_setup setup::turn_rules(int turn, int mulligans_taken) const {
  return {lib::cards_of_game(game_).value_or(lib::card_game::magic),
          turn,
          is_second_ || game_ == "commander",
          deck_.facts,
          afterwards_,
          game_ == "pokemon" || given_->has("--hand") ? std::nullopt
                                                      : std::optional(opening(0, mulligans_taken)),
          cards_in(*given_, "--hand"),
          before_,
          game_ == "commander" ? 3 : 1};
}

lib::trial setup::trial_of(const lib::question& question, int turn, int mulligans_taken) const {
  lib::trial tried{cards(), {}, question, known_cards()};
  if (plays_turns_)
    tried.played = turn_rules(turn, mulligans_taken);
  else
    tried.played = joined(opening(turn, mulligans_taken), afterwards_);
  return tried;
}

lib::scenario setup::play(const lib::question& question, int mulligans_taken) const {
  return scenario_of(trial_of(question, turns_.first, mulligans_taken)).for_question(question);
}

lib::played_turns setup::played_turns(const lib::question& question) const {
  return play_turns(fullest(), turn_rules(turns_.last), question);
}

lib::scenario setup::shown_steps() const {
  lib::scenario dealt = deal_from(fullest(), turns_.last);
  for (const named_question& one : questions_)
    if (lib::scenario played = dealt.for_question(one.asked); played.has_choices()) return played;
  return dealt;
}

bool setup::has_choices() const { return plays_turns_ || shown_steps().has_choices(); }

lib::decklist setup::fullest() const {
  std::vector<int> counts = lib::most_of_each(deck_.lists);
  for (const lib::slot& one : varied()) {
    int& most = counts[cards().position_of(one.name)];
    most = std::max(most, one.copies.last);
  }
  return cards().covering({counts});
}

std::string setup::opening_in_words() const {
  if (given_->has("--hand")) return "that hand, filled up at random";
  if (!given_->has("--keep")) return to_string(opening(0));
  return concat("draw 7, take those mulligans, and choose what goes under",
                given_->has("--bottom") ? " after the cards that are named" : "");
}

std::vector<exodds::setting> setup::assumptions() const {
  std::vector<exodds::setting> all{{"size", concat(cards().size())}};
  if (!game_.empty())
    all.insert(all.end(), {{"game", game_}, {"turn", given_->text("--turn", concat(turns_.last))}});
  for (const char* name : {"list", "commander", "card-data", "line", "blank", "card", "set", "set-first",
                           "group", "vary", "slot", "filler"}) {
    const std::string option = concat("--", name);
    const std::vector<std::string> values = option == "--group"       ? deck_.groups
                                            : option == "--commander" ? deck_.commanders
                                            : option == "--set"       ? deck_.counts_set
                                                                      : given_->all(option);
    const bool is_unused = option == "--card-data" && !deck_.has_data;
    if (!values.empty() && !is_unused) all.push_back({name, text::join(values, ", ")});
  }
  if (given_->is_on("--any-size")) all.push_back({"any-size", "true"});

  if (plays_turns_) {
    const std::string own = afterwards_.empty() ? "" : "; with " + to_string(afterwards_);
    for (const char* name : {"hand", "keep-first", "keep", "mulligans", "bottom", "before"})
      if (given_->has(concat("--", name)))
        all.push_back({name, text::join(given_->all(concat("--", name)), ", ")});
    all.push_back({"play", concat(opening_in_words(), "; then each turn to the end of turn ",
                                  given_->text("--turn", "1"), ", going ",
                                  asks_both_orders_ ? "first or second"
                                  : is_second_      ? "second"
                                                    : "first",
                                  own)});
  } else {
    all.push_back({asks_both_orders_             ? "steps going second"
                   : turns_.first == turns_.last ? "steps"
                                                 : "steps by the last turn",
                   to_string(shown_steps())});
  }
  return all;
}

} // namespace commands::deck
