#pragma once

// Tells the format of a list from its content.

#include <exodds/deck/detail/lists/forge.hpp>
#include <exodds/deck/detail/lists/hearthstone.hpp>
#include <exodds/deck/detail/lists/plain_text.hpp>
#include <exodds/deck/detail/lists/pokemon.hpp>
#include <exodds/deck/detail/lists/table.hpp>
#include <exodds/deck/detail/lists/xml.hpp>
#include <exodds/deck/detail/lists/ydk.hpp>

#include <cstddef>
#include <string>
#include <utility>

namespace exodds::deck::detail {

/// Only if most lines have one, or any file with a few numbers in it would pass for a list.
inline void accept_bare_counts(list_lines& lines) {
  for (std::size_t i = 0; i < lines.size(); ++i)
    if (outline_one(lines[i], i).is_card()) return;
  list_lines rewritten = lines;
  int majority = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const outline_line line = outline_one(lines[i], i);
    if (line.is_blank() || line.is_heading || line.is_comment || pokemon_group(line.title.title)) continue;
    auto columns = bare_count_as_columns(lines[i]);
    majority += columns ? 1 : -1;
    if (columns) rewritten[i] = std::move(*columns);
  }
  if (majority > 0) lines = std::move(rewritten);
}

inline raw_list read_any_format(const list_lines& raw) {
  list_lines lines;
  lines.reserve(raw.size());
  for (const std::string& line : raw) lines.push_back(tidy_line(line));
  if (!lines.empty() && (lines.front().starts_with("{\\rtf") || lines.front().starts_with("%PDF")))
    throw bad_input("this is a formatted document, not text; save it as plain text");
  if (looks_like_xml(lines)) return read_xml_list(raw);
  for (std::size_t i = 0; i < lines.size(); ++i)
    if (lines[i].starts_with(ydke_scheme)) return read_ydke(lines, i);
  if (looks_like_forge(lines)) return read_forge(lines);
  if (looks_like_hearthstone(lines)) return read_hearthstone(lines, raw);
  if (const auto header = find_table_header(raw)) return read_table(raw, *header);
  if (looks_like_ydk(lines)) return read_ydk(lines);
  accept_bare_counts(lines);
  if (looks_like_pokemon(lines)) return read_pokemon(lines);
  return plain_text_reader(lines).result();
}

} // namespace exodds::deck::detail
