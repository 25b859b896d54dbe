#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/dice/anydice.hpp>
#include <exodds/dice/detail/anydice/interpreter.hpp>
#include <exodds/dice/detail/anydice/parser.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace exodds::dice {

EXODDS_INLINE anydice_result run_anydice(std::string_view source, const budget& limits) {
  namespace anydice = detail::anydice;
  constexpr std::size_t most_outputs = 10'000, most_warnings = 20;
  if (source.size() > longest_program)
    throw too_large(text::concat("the program is longer than the limit of ", longest_program, " bytes"));
  const anydice::program code = anydice::parse(source);
  anydice::workspace space(limits);
  anydice::memory_claim held_by_outputs(space.bytes_in_use);
  anydice_result result;
  const auto add_output = [&](std::optional<std::string> name, const anydice::value& shown) {
    if (result.outputs.size() == most_outputs)
      throw too_large(text::concat("the program passes the limit of ", most_outputs, " outputs"));
    anydice_output one{name ? std::move(*name) : text::concat("output ", result.outputs.size() + 1),
                       std::nullopt};
    one.totals = anydice::as_number(shown) != nullptr ? space.outcomes_of(shown) : space.faces_of(shown);
    held_by_outputs.grow(one.name.size() + (one.totals ? anydice::bytes_of(*one.totals) : 0), space.meter);
    result.outputs.push_back(std::move(one));
  };
  const auto run = [&] {
    try {
      anydice::interpreter(code, space, add_output).run();
    } catch (const over_budget& problem) {
      // AnyDice rounds, so its users do not expect a short loop to be costly.
      constexpr std::size_t remarkable_digits = 10'000;
      const std::size_t digits = space.longest_total_bits * 3 / 10;
      if (digits < remarkable_digits) throw;
      throw over_budget(
          text::concat("its exact fractions have grown past ", digits, " digits, and ", problem.what()));
    }
  };
  text::in_context([&] { return detail::place_in(source, space.offset); }, run);
  for (const auto& [offset, warning] : space.warnings) {
    if (result.warnings.size() == most_warnings) {
      result.warnings.push_back(
          text::concat("there are ", space.warnings.size() - most_warnings, " more such places"));
      break;
    }
    result.warnings.push_back(text::concat("line ", detail::place_in(source, offset).line, ": ", warning));
  }
  return result;
}

} // namespace exodds::dice
