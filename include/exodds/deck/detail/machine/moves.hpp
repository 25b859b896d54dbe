#pragma once

// What a player may do at a decision, and the instructions that follow from it for certain.

#include <exodds/deck/detail/machine/instructions.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

inline void list_moves(const choose_op& op, table& now, move_list& moves) {
  const int due = op.cards - now.picked;
  for (const std::size_t kind : op.kinds)
    if (due > 0 && now[op.from][kind] != 0) moves.push_back({.kind = kind});
  if (!op.is_exact || moves.empty())
    moves.emplace_back();
  else if (cards_in(now[op.from], op.kinds) <= due)
    moves.resize(1); // all must go, so their order is no choice
}

inline void list_moves(const either_op& op, move_list& moves) {
  for (std::size_t option = 0; option < op.targets.size(); ++option) moves.push_back({.option = option});
}

/// Stopping comes first: it is the quickest to judge, and the advice where nothing is better.
inline void list_moves(const play_op& op, table& now, move_list& moves) {
  moves.emplace_back();
  for (std::size_t i = 0; i < op.options.size(); ++i) {
    const play_option& option = op.options[i];
    if ((now.tags_used & option.tag) != 0) continue;
    const auto is_allowed = [&] { return !option.test.holds || option.test.holds(now); };
    if (!option.is_card && is_allowed()) moves.push_back({.option = i});
    for (const std::size_t kind : option.kinds) {
      if (now[hand_row][kind] == 0) continue;
      transfer(now[hand_row][kind], now[option.to][kind], 1);
      if (is_allowed()) moves.push_back({i, kind});
      transfer(now[option.to][kind], now[hand_row][kind], 1);
    }
  }
}

/// None, unless the game is at a decision. The table is left as it was.
inline void list_moves(const program& rules, table& now, move_list& moves) {
  moves.clear();
  const instruction& op = rules.code[now.next];
  if (const auto* playing = std::get_if<play_op>(&op)) list_moves(*playing, now, moves);
  if (const auto* choosing = std::get_if<choose_op>(&op)) list_moves(*choosing, now, moves);
  if (const auto* picking = std::get_if<either_op>(&op)) list_moves(*picking, moves);
}

/// The declaration that a move plays, or null.
inline const play_option* played_by(const program& rules, const table& now, const player_move& chosen) {
  const auto* playing = std::get_if<play_op>(&rules.code[now.next]);
  return playing == nullptr || chosen.is_stop() ? nullptr : &playing->options[chosen.option];
}

inline void make_move(const program& rules, table& now, const player_move& chosen) {
  const instruction& op = rules.code[now.next];
  if (const play_option* option = played_by(rules, now, chosen)) {
    if (option->is_card) transfer(now[hand_row][chosen.kind], now[option->to][chosen.kind], 1);
    now.tags_used |= option->tag;
    now.next = option->target;
  } else if (const auto* playing = std::get_if<play_op>(&op)) {
    now.tags_used = 0;
    now.next = playing->exit;
  } else if (const auto* picking = std::get_if<either_op>(&op)) {
    now.next = picking->targets[chosen.option];
  } else {
    const auto& choosing = std::get<choose_op>(op);
    if (!chosen.is_stop()) transfer(now[choosing.from][chosen.kind], now[choosing.to][chosen.kind], 1);
    const bool is_done = chosen.is_stop() || now.picked + 1 == choosing.cards;
    now.picked = is_done ? 0 : now.picked + 1;
    now.next += is_done ? 1 : 0;
  }
}

/// Runs the next instruction if it is a certain one, and says whether it was.
template <class Piles>
bool run_if_certain(const program& rules, table& now, Piles& hidden) {
  const instruction& op = rules.code[now.next];
  std::size_t next = now.next + 1;
  if (const auto* jump = std::get_if<jump_op>(&op))
    next = jump->target;
  else if (const auto* take = std::get_if<take_op>(&op))
    transfer_preferred(now[take->from], now[take->to], take->order, take->cards);
  else if (const auto* put = std::get_if<put_op>(&op))
    hidden.put(now, put->from, put->to);
  else if (const auto* branch = std::get_if<branch_op>(&op))
    next = branch->test.holds(now) ? next : branch->otherwise;
  else if (const auto* called = std::get_if<policy_op>(&op))
    transfer_chosen(now[called->from], now[called->to], called->orders, called->policy);
  else
    return false;
  now.next = next;
  return true;
}

} // namespace exodds::deck::detail
