#pragma once

// The forms of step that follow a fixed policy. Each writes itself in the step language.

#include <exodds/deck/detail/tree/condition_forms.hpp>

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace exodds::deck::detail {

struct step_node;
using step_ptr = std::shared_ptr<const step_node>;
using step_list = std::vector<step_ptr>;

std::string write_block(const step_list& block); // in step_node.hpp, where a step is complete

inline std::string write_branches(const std::array<step_list, 2>& blocks) {
  return write_block(blocks[0]) + (blocks[1].empty() ? "" : " else" + write_block(blocks[1]));
}

/// Unquoted, two names would be read as parts of the deck.
inline std::string spell_zone(const std::string& zone) {
  return fold(zone) == "top" || fold(zone) == "library" ? concat('"', zone, '"') : spell(zone);
}

inline std::string write_destination(const std::string& zone) {
  return " to " + (zone == top_of_deck ? "top of deck" : spell_zone(zone));
}

inline std::string write_route(const route& path) {
  return concat(" from ", spell_zone(path.from), write_destination(path.to));
}

inline std::string write_preference(const preference& wanted) {
  std::vector<std::string> names;
  for (const std::string& group : wanted.groups) names.push_back(spell(group));
  if (wanted.then_at_random) names.emplace_back("random");
  return join(names, ", ");
}

struct draw_step {
  int cards;
  route path;              ///< From the deck.
  bool is_opening = false; ///< The deck must have the cards.
  bool is_face_down = false;
  [[nodiscard]] std::string write() const {
    return concat("draw ", cards, path.to == "hand" ? "" : write_destination(path.to),
                  is_face_down ? " face down" : "");
  }
};

struct draw_up_to_step {
  int cards; ///< In hand afterwards.
  [[nodiscard]] std::string write() const { return concat("draw up to ", cards); }
};

struct draw_until_step {
  int cards;
  condition_ptr test;
  [[nodiscard]] std::string write() const { return concat("draw ", cards, " until ", test->write()); }
};

struct move_step {
  int cards;
  preference wanted;
  route path;
  /// After a mulligan: the player picks the rest, which is as good as at random if nothing tells them apart.
  bool is_rest_open = false;
  [[nodiscard]] std::string write() const {
    return concat("move ", cards, ' ', write_preference(wanted), write_route(path));
  }
};

struct move_all_step {
  std::optional<std::string> group; ///< Or every card.
  route path;
  [[nodiscard]] std::string write() const {
    return concat("move all", group ? ' ' + spell(*group) : "", write_route(path));
  }
};

struct move_chosen_step {
  preference among;
  route path;
  move_policy policy;
  [[nodiscard]] std::string write() const {
    return concat("move <callable> ", write_preference(among), write_route(path));
  }
};

struct look_step {
  int cards;
  std::string group;
  [[nodiscard]] std::string write() const { return concat("look ", cards, " take ", spell(group)); }
};

struct shuffle_step {
  [[nodiscard]] static std::string write() { return "shuffle"; }
};

struct if_step {
  condition_ptr test;
  std::array<step_list, 2> blocks; ///< If it holds, and if not.
  [[nodiscard]] std::string write() const { return concat("if ", test->write(), write_branches(blocks)); }
};

struct repeat_step {
  int times;
  std::array<step_list, 1> blocks;
  [[nodiscard]] std::string write() const { return concat("repeat ", times, write_block(blocks[0])); }
};

struct flip_step {
  rational heads;
  std::array<step_list, 2> blocks; ///< On heads, and on tails.
  [[nodiscard]] std::string write() const {
    return concat("flip", heads == rational{1, 2} ? "" : concat(' ', heads), write_branches(blocks));
  }
};

} // namespace exodds::deck::detail
