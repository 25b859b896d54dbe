#include "setup.hpp"

namespace program::deck {
namespace {

namespace lib = exodds::deck;
using exodds::bad_input;

int parse_count(std::string_view text) { return exodds::narrow<int>(exodds::parse_integer(text)); }

lib::interval parse_interval(const std::string& text) {
  const std::size_t dots = text.find("..");
  return {parse_count(text.substr(0, dots)),
          parse_count(dots == std::string::npos ? text : text.substr(dots + 2))};
}

exodds::setting parse_assignment(const std::string& text, std::size_t equals) {
  if (equals == std::string::npos) throw bad_input(quote(text) + " is not of the form NAME=VALUE");
  return {std::string(exodds::detail::trim(text.substr(0, equals))), text.substr(equals + 1)};
}

std::vector<lib::card> cards_in(const arguments& given, const std::string& name) {
  std::vector<lib::card> cards;
  for (const std::string& text : given.all(name)) {
    in_context(name, [&] {
      const exodds::setting parts = parse_assignment(text, text.rfind('='));
      cards.push_back({parts.name, parse_count(parts.value)});
    });
  }
  return cards;
}

std::vector<std::string> parse_names(std::string_view text) {
  const std::vector<std::string_view> names = exodds::detail::split_nonempty(text, ";");
  return {names.begin(), names.end()};
}

} // namespace

setup::setup(const arguments& given) : given_(&given) {
  read_deck();
  read_opening();
  if (given.has("--steps"))
    read_file(given.text("--steps"), [&](std::istream& in) { afterwards_ = lib::read_steps(in); });
  for (const lib::step& next : given.read("--then", "", lib::parse_steps)) afterwards_.push_back(next);
}

void setup::read_deck() {
  const arguments& given = *given_;
  if (!given.has("--list") && !given.has("--size"))
    throw bad_input("give the deck with --list FILE, or --size N and --card NAME=COPIES");
  lib::list_contents listed =
      given.has("--list") ? load_list(given.text("--list")) : lib::list_contents{cards_, {}, {}, {}};
  warnings_ = listed.warnings;
  game_ = listed.format;
  std::map<std::string, int> left_out;
  for (const auto& [section, card] : listed.left_out) left_out[section] += card.copies;
  for (const auto& [section, copies] : left_out)
    warnings_.push_back(concat("left out of the deck: ", copies, " in the ", section));

  std::vector<lib::card> entries = listed.main_deck.cards();
  for (const lib::card& named : cards_in(given, "--card")) entries.push_back(named);
  if (given.has("--vary")) {
    const exodds::setting varied = given.read(
        "--vary", "", [](const std::string& text) { return parse_assignment(text, text.rfind('=')); });
    varied_card_ = varied.name;
    varied_copies_ = in_context("--vary", [&] { return parse_interval(varied.value); });
    if (!given.has("--list")) entries.push_back({varied_card_, 0});
  }
  cards_ = given.has("--size") ? lib::decklist(given.whole("--size"), entries) : lib::decklist(entries);
  for (const std::string& tag : listed.main_deck.groups()) {
    std::vector<std::string> members;
    for (const std::size_t place : listed.main_deck.members(tag)) members.push_back(entries[place].name);
    if (!cards_.has_name(tag)) cards_ = std::move(cards_).with_group(tag, members);
  }
  for (const std::string& text : given.all("--group")) {
    in_context("--group", [&] {
      const exodds::setting parts = parse_assignment(text, text.find('='));
      cards_ = cards_.with_group(parts.name, parse_names(parts.value));
    });
  }
  if (given.has("--vary") && !given.has("--filler") && !cards_.has_name("other"))
    throw bad_input("--vary on a list needs --filler to name the cards that make room");
}

void setup::read_opening() {
  const arguments& given = *given_;
  const bool mid_game = given.has("--hand") || given.has("--gone");
  if (given.has("--game") && (given.has("--draw") || mid_game))
    throw bad_input("--game deals an opening hand, so it cannot go with --draw, --hand or --gone");
  const std::vector<std::string> games{"pokemon", "mtg", "ygo"};
  if (given.has("--game")) game_ = games[exodds::detail::find_name("game", given.text("--game"), games)];
  if (given.has("--draw") || mid_game)
    game_.clear();
  else if (game_.empty() && !given.has("--then") && !given.has("--steps"))
    throw bad_input("say what is drawn, with --draw N or --game pokemon|mtg|ygo");

  const auto only_for = [&](const std::string& name, bool allowed, const std::string& needed) {
    if (given.has(name) && !allowed) throw bad_input(concat(name, " needs ", needed));
  };
  for (const char* name : {"--turn", "--second"}) only_for(name, !game_.empty(), "--game");
  for (const char* name : {"--keep", "--mulligans", "--bottom"})
    only_for(name, game_ == "mtg" && given.has("--keep") && given.has("--mulligans"),
             "--game mtg with both --keep and --mulligans");
  only_for("--no-mulligan", game_ == "pokemon", "--game pokemon");
  only_for("--filler", given.has("--vary"), "--vary");
  turns_ = given.read("--turn", "0", parse_interval);

  if (given.has("--keep")) keep_ = given.read("--keep", "", lib::parse_condition);
  if (game_ != "pokemon" || given.has("--no-mulligan")) return;
  const std::string advice =
      "lists do not say which cards are Basic; name them with --group 'basic=card;card'";
  if (cards_.has_name("basic"))
    keep_ = lib::has("basic");
  else if (given.has("--game") || given.has("question"))
    throw bad_input(advice + ", or give --no-mulligan");
  else
    warnings_.push_back("mulligans are not counted: " + advice);
}

lib::steps setup::opening(int turn) const {
  const arguments& given = *given_;
  const bool second = given.has("--second");
  if (game_ == "pokemon") return lib::pokemon({.turn = turn, .mulligan = keep_.has_value()});
  if (game_ == "mtg")
    return lib::magic(
        {turn, second, keep_, given.whole("--mulligans", "0"), parse_names(given.text("--bottom"))});
  if (game_ == "ygo") return lib::yugioh({turn, second});
  if (!given.has("--draw")) return {};
  exodds::detail::require_not_negative("--draw", given.whole("--draw"));
  return {lib::opening_hand(given.whole("--draw"))};
}

lib::scenario setup::play(const lib::decklist& cards, int turn) const {
  const auto start = lib::scenario::from_known(
      cards, {{"hand", cards_in(*given_, "--hand")}, {"gone", cards_in(*given_, "--gone")}});
  return start.then(opening(turn)).then(afterwards_);
}

std::vector<exodds::setting> setup::assumptions() const {
  std::vector<exodds::setting> all{{"size", concat(cards_.size())}};
  if (!game_.empty()) all.insert(all.end(), {{"game", game_}, {"turn", given_->text("--turn", "0")}});
  for (const char* name : {"list", "card", "group", "vary", "filler"})
    if (given_->has(concat("--", name)))
      all.push_back({name, exodds::detail::join(given_->all(concat("--", name)), ", ")});
  const lib::decklist fullest = varied_card_.empty() ? cards_
                                                     : cards_.with_copies({varied_card_, varied_copies_.last},
                                                                          given_->text("--filler", "other"));
  all.push_back({turns_.first == turns_.last ? "steps" : "steps by the last turn",
                 to_string(play(fullest, turns_.last))});
  return all;
}

} // namespace program::deck
