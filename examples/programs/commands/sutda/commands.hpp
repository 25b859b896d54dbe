#pragma once

#include "../arguments.hpp"

#include <exodds/sutda.hpp>

namespace commands::sutda {

/// The rules and habits that the options ask for.
struct table_setup {
  exodds::sutda::rules in_force;
  exodds::sutda::customs habits;
  std::vector<exodds::setting> assumptions;
};

table_setup setup_of(const arguments& given);

/// The plain hand, and any special in brackets.
std::string name_of(const exodds::sutda::rules& in_force, exodds::sutda::cards played,
                    exodds::sutda::language in);

answer hands(const arguments& given);
answer table(const arguments& given);
answer pairs(const arguments& given);
answer odds(const arguments& given);
answer showdown(const arguments& given);
answer bet(const arguments& given);
answer rules(const arguments& given);
answer check(const arguments& given);

} // namespace commands::sutda
