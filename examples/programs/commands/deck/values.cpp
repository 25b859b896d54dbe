#include "values.hpp"

#include <algorithm>

namespace commands::deck {
namespace {

int parse_count(std::string_view digits) { return exodds::narrow<int>(exodds::parse_integer(digits)); }

} // namespace

exodds::setting parse_assignment(const std::string& whole, std::size_t equals) {
  if (equals == std::string::npos) throw exodds::bad_input(quote(whole) + " is not of the form NAME=VALUE");
  return {std::string(text::trim(whole.substr(0, equals))), whole.substr(equals + 1)};
}

lib::card parse_card(const std::string& option_name, const std::string& whole) {
  return in_context(option_name, [&] {
    const exodds::setting parts = parse_assignment(whole, whole.rfind('='));
    return lib::card{parts.name, parse_count(parts.value)};
  });
}

std::vector<lib::card> cards_in(const arguments& given, const std::string& option_name) {
  std::vector<lib::card> cards;
  for (const std::string& whole : given.all(option_name)) cards.push_back(parse_card(option_name, whole));
  return cards;
}

lib::interval parse_interval(const std::string& range) {
  const std::size_t dots = range.find("..");
  return {parse_count(range.substr(0, dots)),
          parse_count(dots == std::string::npos ? range : range.substr(dots + 2))};
}

std::vector<std::string> parse_names(std::string_view names) {
  const std::vector<std::string_view> pieces = text::split_nonempty(names, ";");
  return {pieces.begin(), pieces.end()};
}

std::vector<varied_card> varied_cards(const arguments& given) {
  std::vector<varied_card> varied;
  for (const char* option_name : {"--vary", "--slot"}) {
    for (const std::string& whole : given.all(option_name)) {
      in_context(option_name, [&] {
        const exodds::setting parts = parse_assignment(whole, whole.rfind('='));
        const lib::interval copies =
            varied.emplace_back(varied_card{parts.name, parse_interval(parts.value)}).copies;
        if (copies.first > copies.last)
          throw exodds::bad_input(concat("the range ", copies.first, "..", copies.last, " runs backwards"));
      });
    }
  }
  return varied;
}

bool is_in(const lib::decklist& cards, std::size_t card, const std::string& group) {
  const std::vector<std::size_t> members =
      cards.has_name(group) ? cards.known_members(group) : std::vector<std::size_t>();
  return std::find(members.begin(), members.end(), card) != members.end();
}

std::string parse_game(const std::string& name) {
  // The library's names for them.
  if (text::fold(name) == "magic") return "mtg";
  if (text::fold(name) == "yugioh") return "ygo";
  const std::vector<std::string> games{"pokemon", "mtg", "ygo", "commander"};
  return games[text::find_name("game", name, games)];
}

std::optional<lib::card_game> cards_of_game(const std::string& name) {
  if (name == "pokemon") return lib::card_game::pokemon;
  if (name == "ygo") return lib::card_game::yugioh;
  return name == "mtg" || name == "commander" ? std::optional(lib::card_game::magic) : std::nullopt;
}

std::string name_of_game(lib::card_game game) {
  return game == lib::card_game::pokemon ? "pokemon" : game == lib::card_game::magic ? "mtg" : "ygo";
}

} // namespace commands::deck
