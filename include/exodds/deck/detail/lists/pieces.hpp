#pragma once

// Splits the lines that hold several things: `4 Opt, 4 Shock`, two columns of cards, or `COMMANDER: 1
// Omnath`.

#include <exodds/deck/detail/lists/card_line.hpp>
#include <exodds/deck/detail/lists/headings.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck::detail {

/// One card or heading.
struct list_piece {
  std::string text;
  std::size_t index;        ///< Of its line.
  std::string section = {}; ///< If its own line names one, as `SB:` does.
  bool is_in_columns = false;
};

/// `4 Opt`, with no more digits than a count has. A name does not start with a bracket.
inline bool starts_with_a_card(std::string_view text) {
  const std::size_t space = text.substr(0, 8).find(' ');
  const auto digits = space == text.npos ? std::nullopt : count_word(text.substr(0, space));
  return digits && digits->size() <= 3 && space + 1 < text.size() && text[space + 1] != '(';
}

/// Names hold commas too, so one parts two cards only beside a count, and outside brackets and tags.
inline std::vector<std::string> cards_between_commas(std::string_view line, std::size_t index) {
  constexpr std::size_t longest_card = 200;
  const bool counts_lead = starts_with_a_card(line);
  std::vector<std::string> cards;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t i = 1; i < line.size() && line[i] != '#' && i - start < longest_card; ++i) {
    depth += line[i] == '[' || line[i] == '(' ? 1 : line[i] == ']' || line[i] == ')' ? -1 : 0;
    const bool is_last_joint = !cards.empty() && line.substr(i).starts_with(" and ");
    if (depth != 0 || (line[i] != ',' && line[i] != ';' && !is_last_joint)) continue;
    std::string_view rest = trim(line.substr(i + 1));
    if (rest.starts_with("and ")) rest.remove_prefix(4);
    const bool is_in_number = is_digit(line[i - 1]) && i + 1 < line.size() && is_digit(line[i + 1]);
    const std::string_view so_far = line.substr(start, i - start);
    if (rest.starts_with("3 a.m.")) continue; // the end of a real card's name
    if (is_in_number ||
        !(counts_lead ? starts_with_a_card(rest) : name_then_count(so_far, index).has_value()))
      continue;
    cards.emplace_back(so_far);
    i = start = line.size() - rest.size();
  }
  if (!cards.empty() && line.ends_with('.')) line.remove_suffix(1);
  cards.emplace_back(line.substr(start));
  return cards;
}

/// The cards of a line whose cells, between tabs or wide gaps, are all cards or their counts.
inline std::vector<std::string> cards_in_columns(const std::string& line) {
  const std::string tabbed = replace_all(with_plain_spaces(line), "  ", "\t");
  const std::vector<std::string_view> cells = split_nonempty(tabbed, "\t|");
  std::vector<std::string> cards;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (starts_with_a_card(cells[i])) {
      cards.emplace_back(cells[i]);
    } else if (i + 1 < cells.size() &&
               count_word(cells[i]).has_value() != count_word(cells[i + 1]).has_value()) {
      cards.push_back(concat(cells[i], '\t', cells[i + 1]));
      ++i;
    } else {
      return {};
    }
  }
  // In `Opt|XLN|1` and `4 Opt  XLN  65` the last two cells are a printing.
  const auto is_paired = [](const std::string& one) { return one.find('\t') != one.npos; };
  const auto is_like_first = [&](const std::string& one) {
    return is_paired(one) == is_paired(cards[0]) && is_digit(one[0]) == is_digit(cards[0][0]);
  };
  return std::all_of(cards.begin(), cards.end(), is_like_first) ? cards : std::vector<std::string>();
}

/// Adds the pieces of `TITLE: CARDS`. False if the line is not of that form.
inline bool add_titled_cards(const std::string& line, std::size_t index, std::vector<list_piece>& pieces) {
  const std::size_t colon = line.find(':');
  if (colon == line.npos || colon + 1 == line.size() || is_known(as_heading(line))) return false;
  const heading title = as_heading(line.substr(0, colon));
  if (!is_known(title) || is_total(title)) return false;
  const std::string section = section_named(title.title).value_or("");
  const bool is_one_card = section == "commander" || section == "companion";
  const std::string rest(trim(std::string_view(line).substr(colon + 1)));
  std::vector<std::string> cards = cards_between_commas(rest, index);
  if (!read_card_line(cards.front(), index)) {
    if (!is_one_card) return false;
    cards = {"1 " + rest};
  }
  // `Deck: 5 Colour Zoo` is a title.
  if (cards.front().find(" (") == 1 || (section_named(title.title) == "" && cards.size() == 1)) return false;
  const bool is_for_this_line = is_one_card || title.title == "sb";
  if (!is_for_this_line) pieces.push_back({line.substr(0, colon + 1), index});
  for (std::string& one : cards) pieces.push_back({std::move(one), index, is_for_this_line ? section : ""});
  return true;
}

/// Tidy, and without `1.`, `2.` and so on, if they run for too long to be counts.
inline list_lines without_numbering(const list_lines& lines) {
  constexpr int telling_run = 10;
  list_lines tidy, plain;
  int numbered = 0;
  for (const std::string& line : lines) {
    const std::string& text = tidy.emplace_back(tidy_line(line));
    const std::string next = concat(numbered + 1, ". ");
    numbered += text.starts_with(next) ? 1 : 0;
    plain.push_back(text.substr(text.starts_with(next) ? next.size() : 0));
  }
  return numbered >= telling_run ? plain : tidy;
}

/// `lines` are without their markup, but not yet tidy, since a wide gap can part two columns.
inline std::vector<list_piece> pieces_of(const list_lines& lines) {
  std::vector<list_piece> pieces;
  const list_lines plain = without_numbering(lines);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    std::string line(without_bullet(plain[i]));
    if (line.size() > 2 && line.find_first_not_of("-=_~") == line.npos)
      line.clear(); // a rule parts blocks too
    const bool is_comment = line.starts_with("//") || line.starts_with('#');
    if (const std::vector<std::string> columns = cards_in_columns(lines[i]); columns.size() > 1)
      for (const std::string& one : columns) pieces.push_back({tidy_line(one), i, "", true});
    else if (is_comment)
      pieces.push_back({line, i});
    else if (!add_titled_cards(line, i, pieces))
      for (std::string& one : cards_between_commas(line, i)) pieces.push_back({std::move(one), i});
    require_range("the number of lines and cards", std::ssize(pieces), 0, 2 * most_lines);
  }
  return pieces;
}

} // namespace exodds::deck::detail
