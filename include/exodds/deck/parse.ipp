#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/detail/language/step_parser.hpp>
#include <exodds/deck/detail/tree/zone_use.hpp>
#include <exodds/deck/parse.hpp>

#include <concepts>
#include <istream>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck {

EXODDS_INLINE condition parse_condition(std::string_view text) {
  detail::question_parser reader(text);
  return reader.at_end(reader.read_condition());
}

EXODDS_INLINE question parse_question(std::string_view text) {
  detail::question_parser reader(text);
  return reader.at_end(reader.read_question());
}

EXODDS_INLINE steps parse_steps_from(const std::string& source, std::string_view text,
                                     const std::vector<question>& asked) {
  const auto read = [&](detail::step_parser::players_words meant) {
    detail::step_parser reader(text, source, meant);
    return reader.at_end(reader.read_steps());
  };
  // `top` and `library` are piles only in steps that use them as no part of the deck could be used.
  steps as_piles = read({false, false});
  detail::zone_use zones;
  zones.note(detail::nodes_of(as_piles));
  detail::step_parser::players_words meant{true, zones.fills.contains("library") ||
                                                     zones.reads.contains("library")};
  for (const question& one : asked)
    for (const count& counted : detail::counts_in(one)) zones.note(counted);
  meant.top = zones.fills.contains("top") && !zones.reads.contains("top");
  detail::for_each_step(
      detail::nodes_of(as_piles), [&]<class Form>(const Form& form, const detail::step_node&) {
        if constexpr (requires { form.path; }) {
          const std::string from = detail::fold(form.path.from), to = detail::fold(form.path.to);
          if (std::same_as<Form, detail::draw_step> && to == "top") meant.top = false;
          if (from == "deck" && to == "library") meant.library = false;
        }
      });
  return meant.top || meant.library ? read(meant) : as_piles;
}

EXODDS_INLINE steps parse_steps(std::string_view text) { return parse_steps_from("", text); }

EXODDS_INLINE steps read_steps(text::line_reader& lines, const std::string& source,
                               const std::vector<question>& asked) {
  std::string text;
  while (const auto line = lines.next()) {
    text.append(*line) += '\n';
    if (text.size() > detail::token_stream::longest_text) break;
  }
  return parse_steps_from(source, text, asked);
}

EXODDS_INLINE steps read_steps(std::istream& in) {
  text::line_reader lines(in);
  return read_steps(lines);
}

} // namespace exodds::deck
