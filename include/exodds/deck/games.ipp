#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/games.hpp>

#include <algorithm>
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
  // Printings that are kept apart have their set and number after the name, which is a group of them.
  const auto is_printing = [&](std::size_t card, std::string_view of) {
    return cards.folding()(cards.cards()[card].name).starts_with(cards.folding()(of) + ' ');
  };
  const auto are_printings = [&](std::string_view group) {
    const std::vector<std::size_t> members = cards.known_members(group);
    return members.size() > 1 && std::all_of(members.begin(), members.end(),
                                             [&](std::size_t card) { return is_printing(card, group); });
  };
  if (named.size() != 1 && !are_printings(name))
    throw bad_input(text::quote(name) + " is a group, but only a card has a limit");
  int of_other_printings = 0;
  for (const std::string& group : named.size() == 1 ? cards.groups() : std::vector<std::string>())
    if (cards.is_in(named.front(), group) && are_printings(group) && cards.doubts(group).empty())
      of_other_printings = cards.copies(group) - cards.cards()[named.front()].copies;
  const auto is = [&](std::string_view group) { return cards.is_in(named.front(), group); };
  if (game.empty()) return std::nullopt;
  const std::string played = parse_game(game);
  if (is("basic-energy") || is("basic-land") || is("any-copies")) return std::nullopt;
  for (int most = 1; most <= 9; ++most)
    if (is(text::concat("up-to-", most, "-copies"))) return most;
  return played == "commander" || is("ace-spec") || is("radiant") || is("prism-star") ? 1
         : played == "ygo"                                                            ? 3
                           : (std::max)(4 - of_other_printings, 0);
}

EXODDS_INLINE std::string card_key(std::string_view name, const text::folding& fold) {
  const std::string key = text::replace_all(fold(name), "é", "e");
  return key.find('/') == std::string::npos ? key : text::join(text::split_nonempty(key, "/"), "//");
}

EXODDS_INLINE std::string detail::as_word(std::string_view name) {
  return text::replace_all(card_key(name), " ", "-");
}

EXODDS_INLINE std::string detail::as_plain_word(std::string_view name) {
  std::string spaced = card_key(name);
  for (char& c : spaced)
    if (!is_letter(c) && !is_digit(c) && static_cast<unsigned char>(c) < 0x80U) c = ' ';
  return text::join(text::split_nonempty(spaced, " "), "-");
}

} // namespace exodds::deck
