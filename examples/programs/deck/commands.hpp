#pragma once

#include "../program.hpp"

#include <exodds/deck/list_reader.hpp>

namespace program::deck {

exodds::deck::list_contents load_list(const std::string& path);

/// Exactly, at least and at most each count; mean and variance; and their chart.
answer count_answer(exodds::report::document start, const std::string& what,
                    const exodds::distribution<std::int64_t>& counts);

answer classic(const arguments& given);
answer draw(const arguments& given);
answer list(const arguments& given);
answer ask(const arguments& given);

} // namespace program::deck
