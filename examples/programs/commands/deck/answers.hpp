#pragma once

// The shapes that an answer of `ask` can take.

#include "method.hpp"
#include "setup.hpp"

namespace commands::deck {

namespace lib = exodds::deck;
namespace report = exodds::report;
using exodds::rational;
using report::chance;

/// With no question: what a deck builder looks at first.
answer overview(const arguments& given, const setup& asked);

/// A chance, a count's distribution, or with choices its best mean and how to play.
answer single_answer(const arguments& given, const setup& asked, const exodds::deck::question& question);

/// By `--vary`, or by `--turn A..B`.
answer curve_answer(const arguments& given, const setup& asked, const exodds::deck::question& question);

} // namespace commands::deck
