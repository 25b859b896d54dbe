#pragma once

// The shapes that an answer can take.

#include "ratings.hpp"

namespace commands::deck {

using report::chance;

/// Runs `build`, with the warnings about the questions, and with `--play` the tables of effects and blanks.
answer with_remarks(const arguments& given, const setup& asked, const std::function<answer()>& build);

/// The same for a command that takes one question and one turn.
answer about_one_question(const arguments& given, const setup& asked,
                          const std::function<answer(const lib::question&)>& build);

/// With no question: what a deck builder looks at first.
answer overview(const arguments& given, const setup& asked);

/// A chance, a count's distribution, or with choices its best mean and how to play.
answer single_answer(const arguments& given, const setup& asked, const lib::question& question);

/// A row for each question, and for each order that is asked.
answer several_answer(const arguments& given, const setup& asked);

/// By `--vary`, or by `--turn A..B`.
answer curve_answer(const arguments& given, const setup& asked, const lib::question& question);

/// By `--vary` twice.
answer grid_answer(const arguments& given, const setup& asked, const lib::question& question);

} // namespace commands::deck
