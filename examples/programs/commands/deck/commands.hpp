#pragma once

#include "../arguments.hpp"

namespace commands::deck {

/// Runs a command, and adds to a refusal the options that would settle it.
answer with_advice(const arguments& given, answer (*command)(const arguments&));

/// Exactly, at least and at most each count; mean and variance; and their chart.
answer count_answer(const arguments& given, exodds::report::document start, const std::string& what,
                    const exodds::distribution<std::int64_t>& counts);

answer classic(const arguments& given);
answer draw(const arguments& given);
answer list(const arguments& given);
answer ask(const arguments& given);
answer compare(const arguments& given);
answer tune(const arguments& given);
answer swaps(const arguments& given);
answer effects(const arguments& given);

} // namespace commands::deck
