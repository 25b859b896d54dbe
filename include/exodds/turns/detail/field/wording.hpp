#pragma once

// Positions and moves of Magic and Yu-Gi-Oh in words.

#include <exodds/turns/detail/field/turn_rules.hpp>

#include <cstddef>
#include <string>
#include <variant>
#include <vector>

namespace exodds::deck::detail::field {

class board_wording : public wording {
public:
  using wording::wording;

  [[nodiscard]] std::string position(const field::position& now) const {
    std::vector<std::string> names;
    for (slot one = 0; one < now.mine.size(); ++one)
      if (now.mine.has(one)) names.push_back("1 " + name_at(now, one));
    return wording::position(now) + (names.empty() ? "" : "; board: " + join(names, ", "));
  }

  [[nodiscard]] std::string move(const field::position& now, const player_move& chosen) const {
    const instruction& due = now.layout().code[now.cards.next];
    if (const auto* turn = std::get_if<play_op>(&due))
      return chosen.is_stop() ? "stop" : turn_move(now, turn->options[chosen.option].name, chosen);
    const auto* rule = std::get_if<rule_op>(&due);
    if (rule == nullptr) return wording::move(now, chosen);
    if (chosen.is_stop()) return now.cards.picked == 0 ? declining : "no more";
    const op::any& op = now.book().ops[rule->rule];
    if (const auto* shifting = std::get_if<op::shift>(&op)) return shift(now, *shifting, chosen);
    if (const auto* paying = std::get_if<op::pay>(&op)) return payment(now, *paying, chosen);
    if (const auto* doing = std::get_if<op::deed>(&op)) return deed(now, *doing, chosen);
    if (const auto* adding = std::get_if<op::add_mana>(&op)) return "add " + mana(*adding, chosen.option);
    if (std::holds_alternative<op::before_draw>(op))
      return "float " + mtg::symbol_of(mtg::colour_at(chosen.option));
    const pending& run = now.mine.waiting[chosen.option];
    return (run.self == nobody ? now.book().triggers[run.trigger].name
                               : name_of(now.mine.at[run.self].face)) +
           taking_effect;
  }

private:
  [[nodiscard]] std::string name_at(const field::position& now, std::size_t place) const {
    const permanent& one = now.mine.at[place];
    return name_of(one.face) + (!one.is_tapped ? "" : now.book().is_magic ? " (tapped)" : " (set)");
  }

  [[nodiscard]] std::string turn_move(const field::position& now, const std::string& name,
                                      const player_move& chosen) const {
    using verb = turn_option::verb;
    const turn_option& option = now.book().options[now.mine.turn.number][chosen.option];
    if (option.what == verb::action) return "use " + name;
    if (option.what == verb::ability)
      return (option.cost.attacks ? "attack with "
              : option.cost.flips ? "flip "
                                  : "use ") +
             name_of(now.mine.at[chosen.target].face);
    const std::string card = name_of(option.face == no_kind ? chosen.kind : option.face);
    if (option.is_special_summon) return "Special Summon " + card;
    if (option.what == verb::from_pile)
      return concat("use ", card, " from ", now.layout().zones[option.from]);
    return (option.what == verb::cast     ? "cast "
            : option.what == verb::summon ? "Normal Summon "
            : option.what == verb::set    ? "set "
                                          : "play ") +
           card;
  }

  [[nodiscard]] std::string shift(const field::position& now, const op::shift& op,
                                  const player_move& chosen) const {
    const std::string card =
        chosen.kind == player_move::none ? name_at(now, chosen.target) + " in play" : name_of(chosen.kind);
    const auto* from = std::get_if<std::size_t>(&op.from);
    // Yu-Gi-Oh summons from anywhere.
    const bool names_source = from != nullptr && !now.book().is_magic && op.to.row == now.book().board_row;
    const std::string source =
        !names_source
            ? ""
            : " from " + now.layout().zones[*from == now.layout().searched_row() ? deck_row : *from];
    return concat("choose ", card, source, write_destination(op.to.how.zone),
                  op.to.how.is_tapped && now.book().is_magic ? " tapped" : "");
  }

  [[nodiscard]] std::string payment(const field::position& now, const op::pay& op,
                                    const player_move& chosen) const {
    field::position after = now;
    field::apply(after, op, chosen);
    std::vector<std::string> sources;
    for (slot one = 0; one < now.mine.size(); ++one)
      if (after.mine.at[one] != now.mine.at[one]) sources.push_back(name_of(now.mine.at[one].face));
    return sources.empty() ? "pay with floating mana" : "tap " + join(sources, " + ");
  }

  static std::string mana(const op::add_mana& op, std::size_t way) {
    std::string symbols;
    for (const mtg::made_symbol& one : op.made[way])
      for (int i = 0; i < one.amount * op.amount; ++i) symbols += mtg::symbol_of(one.colours);
    return op.per ? symbols + " for each" : symbols;
  }

  [[nodiscard]] std::string deed(const field::position& now, const op::deed& op,
                                 const player_move& chosen) const {
    const std::string object = chosen.target != player_move::none ? name_of(now.mine.at[chosen.target].face)
                               : op.names_a_type                  ? now.book().purposes[chosen.option]
                                                 : mtg::symbol_of(static_cast<colour_set>(chosen.option));
    return concat(field_step::verbs[static_cast<std::size_t>(op.what)], ' ', object);
  }
};

} // namespace exodds::deck::detail::field
