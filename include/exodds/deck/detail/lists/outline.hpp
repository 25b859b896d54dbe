#pragma once

// Tells cards from headings. `24 LANDS` has the form of a card line, so a line's words are not enough: a
// heading with a count is also followed by that many cards.

#include <exodds/deck/detail/lists/name_ends.hpp>
#include <exodds/deck/detail/lists/pieces.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck::detail {

struct outline_line {
  list_piece piece;
  std::string content = {}; ///< Without a comment's mark.
  bool is_comment = false;
  std::optional<card_line> listed = std::nullopt; ///< If it has the form of one.
  heading title = {};
  bool is_heading = false; ///< Known or not.

  [[nodiscard]] bool is_blank() const { return content.empty() && !is_comment; }
  [[nodiscard]] bool is_card() const { return listed && !is_heading && !is_comment; }
  [[nodiscard]] bool is_plain_text() const { return !listed && !is_heading && !is_comment && !is_blank(); }
};

using outline = std::vector<outline_line>;

inline outline_line outline_one(const list_piece& piece) {
  outline_line line{piece};
  std::string_view text = piece.text;
  line.is_comment = text.starts_with("//") || text.starts_with('#');
  if (line.is_comment) text = trim(text.substr((std::min)(text.find_first_not_of("/#"), text.size())));
  line.content = text;
  line.listed = read_card_line(text, piece.index);
  line.title = as_heading(text);
  const std::string& title = line.title.title;
  // The Pokémon reader knows its own headings, and in another game `4 Item` is a card.
  const bool is_titled = is_known(line.title) && !pokemon_group(title);
  const bool names_a_card = line.listed && !line.is_comment && may_be_a_card(title) && !text.ends_with(':');
  line.is_heading = is_titled ? !names_a_card && piece.section.empty()
                              : text.ends_with(':') || (!line.listed && section_misspelt(title));
  return line;
}

inline bool is_in_capitals(std::string_view text) {
  return std::count_if(text.begin(), text.end(), is_upper) > 2 && !has_lower_case(text);
}

/// Whether the cards straight after a line add up to its count: all of their block, or else the first of
/// them.
inline bool counts_next_cards(const outline& lines, std::size_t at, bool whole_block) {
  const int stated = lines[at].listed->listed.copies;
  int copies = 0;
  for (std::size_t next = at + 1;
       next < lines.size() && lines[next].is_card() && copies <= stated && next - at <= 250; ++next) {
    copies += lines[next].listed->listed.copies;
    if (copies == stated && !whole_block) return true;
  }
  return copies == stated;
}

inline outline outline_of(const std::vector<list_piece>& pieces) {
  outline lines;
  lines.reserve(pieces.size());
  for (const list_piece& piece : pieces) lines.push_back(outline_one(piece));
  const auto in_capitals = [](const outline_line& line) {
    return line.is_card() && is_in_capitals(line.content) &&
           line.listed->listed.name.find_first_of("0123456789") == std::string::npos;
  };
  const bool capitals_stand_out = std::any_of(lines.begin(), lines.end(), [&](const outline_line& line) {
    return line.is_card() && !in_capitals(line);
  });

  const auto is_many = [&](std::size_t i) { return lines[i].listed->listed.copies > 4; };
  std::vector<std::size_t> block_starts, counting;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    outline_line& line = lines[i];
    const bool has_cards =
        i + 1 < lines.size() && (lines[i + 1].listed || lines[i + 1].is_blank() || lines[i + 1].is_heading);
    if (line.is_heading && line.listed && !line.is_comment && !has_cards && type_named(line.title.title))
      line.is_heading = false;
    if (!line.is_card()) continue;
    const bool starts_block = i == 0 || lines[i - 1].is_blank();
    if (capitals_stand_out && in_capitals(line) && (starts_block || is_many(i)) &&
        counts_next_cards(lines, i, false)) {
      line.is_heading = true;
      continue;
    }
    if (starts_block) block_starts.push_back(i);
    if (is_basic_land(line.listed->listed.name)) continue;
    if (starts_block && counts_next_cards(lines, i, true)) counting.push_back(i);
  }
  // One such line may be chance. If every block starts with one, and some count is too high for a card, it is
  // not.
  const bool all_count = counting.size() > 1 && counting == block_starts &&
                         std::any_of(counting.begin(), counting.end(), is_many);
  for (const std::size_t i : counting) lines[i].is_heading = all_count;
  return lines;
}

} // namespace exodds::deck::detail
