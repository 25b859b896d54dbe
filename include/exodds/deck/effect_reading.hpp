#pragma once

#include <exodds/core/detail/printing.hpp>

#include <string>

namespace exodds::deck {

/// What was made of one part of a card's printed text: its rules, an Ability or an attack.
struct effect_reading {
  std::string ability = {}, attack = {}; ///< Its name, if it is one.
  std::string text = {};
  std::string steps = {}; ///< Which `parse_steps` reads. Empty, if it does nothing that matters here.
  std::string not_understood = {}; ///< The sentence, if there is one. Its effect is then not played.
  bool may_help = false, may_hinder = false; ///< What is not understood.
  EXODDS_PRINTS_FIELDS(effect_reading, ability, attack, text, steps, not_understood, may_help, may_hinder)
};

} // namespace exodds::deck
