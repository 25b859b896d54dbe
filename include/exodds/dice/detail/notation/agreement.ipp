#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/dice/detail/notation/agreement.hpp>
#include <exodds/dice/detail/notation/parser.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::dice::detail::notation {

EXODDS_INLINE parsed parse_as(std::string_view source, reading how) {
  scanner in(source);
  expression tree =
      in_context([&] { return place_in(source, in.offset()); }, [&] { return parser(in, how).parse(); });
  return {std::move(tree), std::move(how)};
}

/// The readings of the sites that accept the text. If it mixes mechanics that no one site has, all that make
/// sense of it.
inline std::vector<parsed> readings_of(std::string_view source) {
  std::vector<parsed> found;
  std::optional<bad_input> furthest;
  for (const dialect site : {dialect::roll20, dialect::foundry, dialect::avrae}) {
    try {
      found.push_back(parse_as(source, {site, false}));
    } catch (const needs_dialect&) {
      throw;
    } catch (const bad_input& problem) {
      if (!furthest || problem.where().column > furthest->where().column) furthest = problem;
    }
  }
  if (found.empty()) throw bad_input(*furthest);
  const auto is_foreign = [](const parsed& one) { return !one.how.is_native; };
  if (!std::all_of(found.begin(), found.end(), is_foreign)) std::erase_if(found, is_foreign);
  return found;
}

EXODDS_INLINE parsed parse_agreed(std::string_view source) {
  std::vector<parsed> found = readings_of(source);
  reading& first = found.front().how;
  if (std::all_of(found.begin(), found.end(),
                  [&](const parsed& one) { return one.how.decisions == first.decisions; })) {
    // Roll20's signs do not mean what they seem to, and a reader who did not choose them should hear of it.
    if (first.is(dialect::roll20) && first.is_native && found.size() == 1 && !first.decisions.empty())
      first.warnings.push_back(concat("only roll20 accepts ", quote(source), ", and there ",
                                      join(std::exchange(first.decisions, {}), " and ")));
    return std::move(found.front());
  }
  std::vector<std::string> each;
  for (const std::string_view name : dialect_names) {
    const auto one = std::find_if(found.begin(), found.end(),
                                  [&](const parsed& any) { return to_string(any.how.site) == name; });
    each.push_back(concat("On ", name, ' ',
                          one == found.end()           ? "it is not valid"
                          : one->how.decisions.empty() ? "each modifier acts in turn"
                                                       : join(one->how.decisions, " and "),
                          '.'));
  }
  throw needs_dialect(
      concat("sites read ", quote(source), " differently. ", join(each, " "), " Choose a dialect"));
}

} // namespace exodds::dice::detail::notation
