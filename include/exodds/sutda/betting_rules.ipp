#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/concat.hpp>
#include <exodds/sutda/betting_rules.hpp>
#include <exodds/text/names.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace exodds::sutda {

namespace detail {

inline constexpr std::array<std::string_view, 8> move_ids{"die",     "check",   "call", "pping",
                                                          "ttadang", "quarter", "half", "full"};

inline constexpr std::array<std::string_view, 8> korean_moves{"다이", "체크", "콜",   "삥",
                                                              "따당", "쿼터", "하프", "풀"};

/// Among the moves from `first` on.
inline bet_move move_named(std::string_view what, std::string_view name, bet_move first) {
  const auto skipped = static_cast<std::size_t>(first);
  for (std::size_t i = skipped; i < korean_moves.size(); ++i)
    if (fold(name) == korean_moves[i]) return static_cast<bet_move>(i);
  return static_cast<bet_move>(skipped + find_name(what, name, std::span(move_ids).subspan(skipped)));
}

} // namespace detail

EXODDS_INLINE std::string to_string(bet_move move, language in) {
  return std::string(
      (in == language::english ? detail::move_ids : detail::korean_moves).at(static_cast<std::size_t>(move)));
}

EXODDS_INLINE bet_move parse_bet_move(std::string_view text) {
  return detail::move_named("move", text, bet_move::die);
}

EXODDS_INLINE bet_move parse_bet_size(std::string_view text) {
  return detail::move_named("size", text, bet_move::pping);
}

EXODDS_INLINE void validate(const betting_rules& checked) {
  constexpr int highest_cap = 20;
  validate(checked.showdown);
  if (checked.showdown.players != 2 || checked.showdown.cards_dealt != 2)
    throw bad_input(detail::concat("betting is solved for 2 players with 2 cards each, but the rules have ",
                                   checked.showdown.players, " with ", checked.showdown.cards_dealt));
  detail::require_range("the cap", checked.cap, 1, highest_cap);
  detail::require_range("the number of rounds", checked.rounds, 1, 2);
  if (checked.stack && *checked.stack < 1)
    throw bad_input(detail::concat("the stack is ", *checked.stack, ", but must cover the ante of 1"));
  if (checked.sizes.empty()) throw bad_input("there must be a size to bet");
  for (const bet_move size : checked.sizes)
    if (size < bet_move::pping) throw bad_input(detail::quote(to_string(size)) + " is not a size");
}

} // namespace exodds::sutda
