#pragma once

// Positions and moves of Pokémon in words.

#include <exodds/turns/detail/pokemon/turn_rules.hpp>

#include <concepts>
#include <cstddef>
#include <string>
#include <variant>
#include <vector>

namespace exodds::deck::detail::ptcg {

class board_wording : public wording {
public:
  using wording::wording;

  [[nodiscard]] std::string position(const ptcg::position& now) const {
    std::vector<std::string> names;
    for (slot one = 0; one < now.mine.size; ++one)
      if (now.mine.has(one))
        names.push_back(now.book().minds_places ? pokemon(now, one) : "1 " + name_of(now.mine.at[one].top()));
    return wording::position(now) + (names.empty() ? "" : "; board: " + join(names, ", "));
  }

  [[nodiscard]] std::string move(const ptcg::position& now, const player_move& chosen) const {
    const instruction& due = now.layout().code[now.cards.next];
    if (const auto* turn = std::get_if<play_op>(&due))
      return chosen.is_stop() ? "stop" : turn_move(now, turn->options[chosen.option].name, chosen);
    const auto* rule = std::get_if<rule_op>(&due);
    if (const auto* either = std::get_if<either_op>(&due);
        either != nullptr && either->labels.size() == 2 && either->labels[1] == "do nothing")
      return chosen.option == 0 ? accepting : declining;
    if (rule == nullptr) return wording::move(now, chosen);
    if (chosen.is_stop()) return "no more";
    return std::visit([&](const auto& op) { return this->effect_move(now, op, chosen); },
                      now.book().ops[rule->rule]);
  }

private:
  /// With enough of its state to tell it from others of its name.
  [[nodiscard]] std::string pokemon(const ptcg::position& now, std::size_t place) const {
    const in_play& one = now.mine.at[place];
    if (!now.book().minds_places) return name_of(one.top());
    std::vector<std::string> marks;
    if (const int cards = one.energy_cards(); cards != 0) marks.push_back(concat(cards, " Energy"));
    if (one.tool != no_card) marks.push_back(name_of(one.tool));
    return concat(place == active_spot ? "Active " : "", name_of(one.top()),
                  marks.empty() ? "" : concat(" (", join(marks, ", "), ')'));
  }

  [[nodiscard]] std::string turn_move(const ptcg::position& now, const std::string& name,
                                      const player_move& chosen) const {
    using verb = turn_option::verb;
    const verb what = now.book().options[now.mine.turn][chosen.option].what;
    if (what == verb::bench) return "bench " + name_of(chosen.kind);
    if (what == verb::evolve) return evolving(now, chosen);
    if (what == verb::attach) return attaching(now, chosen);
    if (what == verb::retreat)
      return concat("retreat ", name_of(now.mine.at[active_spot].top()), " for ",
                    pokemon(now, chosen.target));
    if (what == verb::attack) return "attack with " + name;
    return what == verb::trainer || what == verb::stadium ? "play " + name_of(chosen.kind) : "use " + name;
  }

  [[nodiscard]] std::string evolving(const ptcg::position& now, const player_move& chosen) const {
    return concat("evolve ", pokemon(now, chosen.target), " into ", name_of(chosen.kind));
  }

  [[nodiscard]] std::string attaching(const ptcg::position& now, const player_move& chosen) const {
    return concat("attach ", name_of(chosen.kind), " to ", pokemon(now, chosen.target));
  }

  [[nodiscard]] std::string effect_move(const ptcg::position& now, const op::place& op,
                                        const player_move& chosen) const {
    using verb = op::place::verb;
    if (op.how == verb::evolve) return evolving(now, chosen);
    if (op.how == verb::exchange)
      return concat("exchange ", pokemon(now, chosen.target), " for ", name_of(chosen.kind));
    if (op.how != verb::attach)
      return concat("put ", name_of(chosen.kind),
                    op.how == verb::bench ? " on the Bench" : " in the Active Spot");
    if (chosen.option == player_move::none) return attaching(now, chosen);
    return concat("move ", name_of(chosen.kind), " from ", pokemon(now, chosen.option), " to ",
                  pokemon(now, chosen.target));
  }

  [[nodiscard]] std::string effect_move(const ptcg::position& now, const op::lift& op,
                                        const player_move& chosen) const {
    const char* const verb = op.to == now.book().discard_row ? "discard " : "take ";
    return lifts_pokemon(op) ? concat(verb, pokemon(now, chosen.target), " from play")
                             : concat(verb, name_of(chosen.kind), " from ", pokemon(now, chosen.target));
  }

  [[nodiscard]] std::string effect_move(const ptcg::position& now, const op::settle& op,
                                        const player_move& chosen) const {
    if (chosen.option != player_move::none) return op.triggers[chosen.option].name + taking_effect;
    const std::string whom = pokemon(now, chosen.target);
    return is_knocked_out(now, slot_of(chosen.target)) ? whom + " is Knocked Out"
           : now.mine.has(active_spot)                 ? "discard " + whom
                                                       : "promote " + whom;
  }

  [[nodiscard]] std::string effect_move(const ptcg::position& now, const op::deed& op,
                                        const player_move& chosen) const {
    if (op.what == deed_step::verb::damage)
      return concat("put ", 10 * op.counters, " damage on ", pokemon(now, chosen.target));
    const bool is_switch = op.what == deed_step::verb::switch_in;
    return concat(deed_step::verbs[static_cast<std::size_t>(op.what)], is_switch ? " in " : " ",
                  pokemon(now, chosen.target));
  }

  template <class Op>
  [[nodiscard]] std::string effect_move(const ptcg::position& now, const Op& /*op*/,
                                        const player_move& chosen) const {
    if (std::same_as<Op, op::pick>) return "pick " + pokemon(now, chosen.target);
    const char* verb = std::same_as<Op, op::pay_retreat> ? "discard "
                       : !std::same_as<Op, op::set_up>   ? "find "
                       : now.mine.has(active_spot)       ? "bench "
                                                         : "start with ";
    return verb + name_of(chosen.kind);
  }
};

} // namespace exodds::deck::detail::ptcg
