#pragma once

// The question and step language, read into the same objects that C++ code builds.

#include <exodds/deck/detail/language/parser.hpp>
#include <exodds/deck/question.hpp>
#include <exodds/deck/step.hpp>
#include <exodds/text/line_reader.hpp>

#include <istream>
#include <string>

namespace exodds::deck {

inline condition parse_condition(std::string_view text) {
  detail::parser reader(text);
  return reader.at_end(reader.read_condition());
}

inline question parse_question(std::string_view text) {
  detail::parser reader(text);
  return reader.at_end(reader.read_question());
}

inline steps parse_steps(std::string_view text) {
  detail::parser reader(text);
  return reader.at_end(reader.read_steps());
}

/// A step file, in any encoding that `read_list` takes.
inline steps read_steps(text::line_reader& lines) {
  std::string text;
  while (const auto line = lines.next()) {
    text.append(*line) += '\n';
    if (text.size() > detail::token_stream::longest_text) break;
  }
  return parse_steps(text);
}

inline steps read_steps(std::istream& in) {
  text::line_reader lines(in);
  return read_steps(lines);
}

} // namespace exodds::deck
