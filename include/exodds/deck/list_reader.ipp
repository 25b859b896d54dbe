#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/detail/lists/assemble.hpp>
#include <exodds/deck/detail/lists/formats.hpp>
#include <exodds/deck/list_reader.hpp>

#include <istream>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck {

EXODDS_INLINE list_contents read_list(text::line_reader& lines, const text::folding& fold,
                                      std::vector<listed_card>& found) {
  detail::raw_list list = detail::read_any_format(detail::read_lines(lines));
  if (list.doubt) throw bad_input(*list.doubt);
  list.game = detail::game_of(list);
  detail::settle_name_ends(list, fold);
  if (list.game == "commander") detail::place_commanders(list);
  decklist main_deck = detail::assemble(list, fold);
  std::vector<set_aside> left_out;
  for (const detail::list_entry& entry : list.entries)
    if (entry.section.empty())
      found.push_back({entry.listed, entry.printing});
    else
      left_out.push_back({entry.section, entry.listed});
  return {std::move(main_deck),     std::move(list.format), std::move(left_out),
          std::move(list.warnings), std::move(list.game),   list.stated_size};
}

EXODDS_INLINE list_contents read_list(text::line_reader& lines, const text::folding& fold) {
  std::vector<listed_card> unused;
  return read_list(lines, fold, unused);
}

EXODDS_INLINE list_contents read_list(std::istream& in) {
  text::line_reader lines(in);
  return read_list(lines);
}

EXODDS_INLINE list_contents parse_list(std::string_view text) {
  std::istringstream in{std::string(text)};
  return read_list(in);
}

} // namespace exodds::deck
