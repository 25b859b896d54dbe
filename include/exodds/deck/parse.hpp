#pragma once

// The question and step language, read into the same objects that C++ code builds.

#include <exodds/deck/question.hpp>
#include <exodds/deck/step.hpp>
#include <exodds/text/line_reader.hpp>

#include <istream>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck {

condition parse_condition(std::string_view text);

question parse_question(std::string_view text);

/// The steps remember `source`, such as a file's name, for faults that show only once there is a deck. `top`
/// is the top of the deck, unless the steps or the questions `asked` read it as a pile.
steps parse_steps_from(const std::string& source, std::string_view text,
                       const std::vector<question>& asked = {});

steps parse_steps(std::string_view text);

/// A step file, in any encoding that `read_list` takes.
steps read_steps(text::line_reader& lines, const std::string& source = {},
                 const std::vector<question>& asked = {});

steps read_steps(std::istream& in);

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/parse.ipp>
#endif
