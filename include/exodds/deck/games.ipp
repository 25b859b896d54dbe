#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/games.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck {

EXODDS_INLINE std::string parse_game(std::string_view name) {
  if (text::fold(name) == "magic") return "mtg";
  if (text::fold(name) == "yugioh") return "ygo";
  const std::vector<std::string> games{"pokemon", "mtg", "ygo", "commander"};
  return games[text::find_name("game", name, games)];
}

EXODDS_INLINE std::optional<card_game> cards_of_game(std::string_view game) {
  if (game == "pokemon") return card_game::pokemon;
  if (game == "ygo") return card_game::yugioh;
  return game == "mtg" || game == "commander" ? std::optional(card_game::magic) : std::nullopt;
}

EXODDS_INLINE std::string name_of_game(card_game cards) {
  return cards == card_game::pokemon ? "pokemon" : cards == card_game::magic ? "mtg" : "ygo";
}

EXODDS_INLINE std::optional<int> copy_limit(const decklist& cards, std::string_view name,
                                            std::string_view game) {
  const std::vector<std::size_t> named = cards.known_members(name);
  if (named.size() != 1) throw bad_input(text::quote(name) + " is a group, but only a card has a limit");
  const auto is = [&](std::string_view group) { return cards.is_in(named.front(), group); };
  if (game.empty()) return std::nullopt;
  const std::string played = parse_game(game);
  if (is("basic-energy") || is("basic-land") || is("any-copies")) return std::nullopt;
  for (int most = 1; most <= 9; ++most)
    if (is(text::concat("up-to-", most, "-copies"))) return most;
  return played == "commander" || is("ace-spec") || is("radiant") || is("prism-star") ? 1
         : played == "ygo"                                                            ? 3
                                                                                      : 4;
}

EXODDS_INLINE std::string card_key(std::string_view name, const text::folding& fold) {
  const std::string key = text::replace_all(fold(name), "é", "e");
  return key.find('/') == std::string::npos ? key : text::join(text::split_nonempty(key, "/"), "//");
}

EXODDS_INLINE std::string detail::as_word(std::string_view name) {
  return text::replace_all(card_key(name), " ", "-");
}

} // namespace exodds::deck
