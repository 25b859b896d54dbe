#pragma once

// The question and step language, read into the same objects that C++ code builds.

#include <exodds/deck/detail/language/step_parser.hpp>
#include <exodds/deck/question.hpp>
#include <exodds/deck/step.hpp>
#include <exodds/text/line_reader.hpp>

#include <istream>
#include <string>
#include <utility>

namespace exodds::deck {

inline condition parse_condition(std::string_view text) {
  detail::question_parser reader(text);
  return reader.at_end(reader.read_condition());
}

inline question parse_question(std::string_view text) {
  detail::question_parser reader(text);
  return reader.at_end(reader.read_question());
}

/// The steps remember `source`, such as a file's name, for faults that show only once there is a deck.
inline steps parse_steps_from(std::string source, std::string_view text) {
  detail::step_parser reader(text, std::move(source));
  return reader.at_end(reader.read_steps());
}

inline steps parse_steps(std::string_view text) { return parse_steps_from("", text); }

/// A step file, in any encoding that `read_list` takes.
inline steps read_steps(text::line_reader& lines, std::string source = {}) {
  std::string text;
  while (const auto line = lines.next()) {
    text.append(*line) += '\n';
    if (text.size() > detail::token_stream::longest_text) break;
  }
  return parse_steps_from(std::move(source), text);
}

inline steps read_steps(std::istream& in) {
  text::line_reader lines(in);
  return read_steps(lines);
}

} // namespace exodds::deck
