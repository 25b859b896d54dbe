#pragma once

#include "../arguments.hpp"

#include <exodds/deck/list_reader.hpp>

namespace commands::deck {

exodds::deck::list_contents load_list(const arguments& given, const std::string& name,
                                      std::vector<exodds::deck::listed_card>& lines_found);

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
