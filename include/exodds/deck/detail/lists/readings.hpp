#pragma once

// A list as text may have several readings: a line with no count is a card or a title, and `24 Lands` is a
// heading or stands for 24 cards. Each is tried, and the one that gives a whole deck is taken. If none does,
// or two do, the line is refused.

#include <exodds/deck/detail/lists/plain_text.hpp>
#include <exodds/deck/detail/lists/pokemon.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// Only if most lines have one, or any file with a few numbers in it would pass for a list.
inline void accept_bare_counts(std::vector<list_piece>& pieces) {
  std::vector<list_piece> rewritten = pieces;
  int majority = 0;
  for (list_piece& piece : rewritten) {
    const outline_line line = outline_one(piece);
    if (line.is_card() && piece.section.empty()) return;
    if (!line.is_plain_text() || pokemon_group(line.title.title)) continue;
    auto columns = bare_count_as_columns(piece.text);
    majority += columns ? 1 : -1;
    if (columns) piece.text = std::move(*columns);
  }
  if (majority > 0) pieces = std::move(rewritten);
}

inline raw_list read_outline(const outline& lines) {
  return looks_like_pokemon(lines) ? read_pokemon(lines) : plain_text_reader(lines).result();
}

/// Not a sentence, a link, a heading of Pokémon's, or XMage's note of how to lay the cards out.
inline bool may_be_a_name(const outline_line& line) {
  constexpr std::size_t most_words = 12;
  const std::string& text = line.content;
  const auto is_wordy = [](char c) { return is_letter(c) || static_cast<unsigned char>(c) >= 0x80U; };
  return line.is_plain_text() && !pokemon_group(line.title.title) && !text.starts_with("***") &&
         !text.starts_with("LAYOUT ") && text.find("://") == text.npos &&
         split_nonempty(text, " ").size() <= most_words && std::any_of(text.begin(), text.end(), is_wordy);
}

/// The lines with no count that would be in the deck, or be its commander, if they were cards.
class uncounted_lines {
public:
  explicit uncounted_lines(const outline& lines)
      : lines_(&lines), first_of_list_(static_cast<std::size_t>(
                            std::find_if(lines.begin(), lines.end(), is_in_list) - lines.begin())) {
    std::string section;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const outline_line& line = lines[i];
      if (line.is_heading) section = section_named(line.title.title).value_or(section);
      const bool is_short = is_one_of(section, {"commander", "companion", "about"});
      if (line.is_blank() && is_short && i > 0 && !lines[i - 1].is_heading) section.clear();
      counted_ += line.is_card() ? 1U : 0U;
      if (!may_be_a_name(line) || section == "about") continue;
      const bool is_after_title = i > 0 && lines[i - 1].is_heading;
      // In a section of its own it cannot change the deck. A commander's name is often all that it has.
      if (!section.empty() && (!is_short || is_after_title))
        sure_.push_back(i);
      else
        open_.push_back(i);
    }
  }

  [[nodiscard]] raw_list best_reading() const {
    raw_list as_titles = reading_with({});
    if (open_.empty()) return as_titles;
    const std::vector<std::size_t> inner = those([&](std::size_t i) { return !starts_block(i); });
    const bool is_the_form = open_.size() > counted_;
    // A lone line at the head of a block is as likely to be a title, whatever the size.
    std::vector<raw_list> whole;
    if (as_titles.is_whole() && !is_the_form) whole.push_back(as_titles);
    if (!inner.empty()) {
      for (const auto& cards :
           {open_, those([&](std::size_t i) { return i != open_.front() || !is_first(i); }), inner})
        if (raw_list tried = reading_with(cards); tried.is_whole()) whole.push_back(std::move(tried));
    }
    const auto is_like_first = [&](const raw_list& one) { return one.copies() == whole.front().copies(); };
    if (!whole.empty() && (is_the_form || std::all_of(whole.begin(), whole.end(), is_like_first)))
      return whole.front();
    constexpr std::size_t least_for_a_deck = 30;
    if (is_the_form && open_.size() >= least_for_a_deck && inner.size() + 1 >= open_.size())
      return reading_with(open_);
    const std::vector<std::size_t> unclear = those([&](std::size_t i) { return !is_title(i); });
    if (unclear.empty() || (counted_ == 0 && open_.size() < least_for_a_deck)) return as_titles;
    const outline_line& line =
        (*lines_)[inner.empty() || is_title(inner.front()) ? unclear.front() : inner.front()];
    throw located({.line = line.piece.index + 1},
                  bad_input(concat("is ", quote(line.content),
                                   " a card? If so, put its count first, as in '1 Opt'; "
                                   "if not, put '#' first")));
  }

private:
  static bool is_in_list(const outline_line& line) { return line.is_card() || is_known(line.title); }

  template <class Test>
  [[nodiscard]] std::vector<std::size_t> those(Test holds) const {
    std::vector<std::size_t> found = open_;
    std::erase_if(found, [&](std::size_t i) { return !holds(i); });
    return found;
  }

  [[nodiscard]] bool starts_block(std::size_t i) const { return i == 0 || (*lines_)[i - 1].is_blank(); }

  /// Nothing but blank lines and comments stands above it.
  [[nodiscard]] bool is_first(std::size_t i) const {
    return std::all_of(
        lines_->begin(), lines_->begin() + static_cast<std::ptrdiff_t>(i),
        [](const outline_line& line) { return line.is_blank() || (line.is_comment && !line.is_heading); });
  }

  /// It is in a block of text above every card and heading.
  [[nodiscard]] bool is_title(std::size_t i) const {
    if (i > first_of_list_ || first_of_list_ == lines_->size()) return false;
    const outline_line& first = (*lines_)[first_of_list_];
    return !first.is_card() || is_known(first.title) || !(*lines_)[first_of_list_ - 1].is_plain_text();
  }

  [[nodiscard]] raw_list reading_with(std::vector<std::size_t> cards) const {
    outline changed = *lines_;
    cards.insert(cards.end(), sure_.begin(), sure_.end());
    for (const std::size_t i : cards) {
      const std::string& text = changed[i].content;
      // `4. Opt` and `2-3 Opt` have a count, though not one that can be read.
      if (is_digit(text.front())) continue;
      const std::size_t index = changed[i].piece.index;
      const auto counted = read_card_line(bare_count_as_columns(without_bullet(text)).value_or(""), index);
      changed[i].listed = counted && is_basic_land(counted->listed.name)
                              ? counted
                              : read_card_line("1 " + std::string(without_bullet(text)), index);
    }
    raw_list list = read_outline(changed);
    if (cards.size() > sure_.size())
      list.warnings.push_back(concat("each line with no count, from line ",
                                     changed[cards.front()].piece.index + 1, " on, was read as one card"));
    return list;
  }

  const outline* lines_;
  std::vector<std::size_t> sure_, open_;
  std::size_t counted_ = 0;
  std::size_t first_of_list_; // the first card or known heading
};

/// `24 Lands` stands for cards if the cards after it are not 24, and the deck is whole only with them. So
/// does a line that was taken for a heading by its capitals and its count alone.
inline void settle_placeholders(outline& lines) {
  outline changed = lines;
  bool has_any = false;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const outline_line& line = lines[i];
    if (!line.is_heading || !line.listed || line.is_comment) continue;
    const bool is_guessed = !is_known(line.title) && !line.content.ends_with(':');
    if (!is_guessed && (!type_named(line.title.title) || counts_next_cards(lines, i, false))) continue;
    changed[i].is_heading = false;
    has_any = true;
  }
  if (has_any && !read_outline(lines).is_whole() && read_outline(changed).is_whole())
    lines = std::move(changed);
}

/// Two columns are one deck only if they make a whole one, and no heading could belong to just one of them.
inline void check_columns(const outline& lines, raw_list& list) {
  const auto has_more_cards = [](const outline_line& line) {
    if (!line.is_card()) return false;
    const std::vector<std::string>& rest = line.listed->other_columns;
    return std::any_of(rest.begin(), rest.end(), starts_with_a_card) ||
           (rest.size() > 1 && count_word(rest[0]) && has_lower_case(rest[1]));
  };
  const auto has_heading = [](const outline_line& line) {
    const std::vector<std::string_view> cells = split_nonempty(line.content, "\t");
    return !line.is_card() && std::any_of(cells.begin(), cells.end(), [](std::string_view one) {
      return is_known(as_heading(one)) || is_known(as_heading(last_word(one)));
    });
  };
  const bool is_plain = list.is_whole() && std::none_of(lines.begin(), lines.end(), has_heading);
  for (const outline_line& line : lines)
    if ((line.piece.is_in_columns && !is_plain) || (has_more_cards(line) && !list.is_whole()))
      return list.put_in_doubt(line.piece.index,
                               "it has cards in several columns; put each on a line of its own");
  if (list.is_whole()) return;
  // A pasted table may have lost its tabs, as in `4 Opt 20 Island`.
  for (const list_entry& entry : list.entries) {
    const std::vector<std::string_view> words = split_nonempty(entry.listed.name, " ");
    for (std::size_t i = 1; i + 1 < words.size(); ++i)
      if (words[i].size() <= 2 && all_digits(words[i]) && words[i] != "0" && is_upper(words[i + 1].front()) &&
          has_lower_case(words[i + 1]) && list.format != "ygo")
        return list.put_in_doubt(entry.index,
                                 concat("is ", quote(entry.listed.name),
                                        " two cards? If so, put each on a "
                                        "line of its own; if not, put a hyphen after its number"));
  }
}

inline raw_list read_text_list(const list_lines& unmarked) {
  std::vector<list_piece> pieces = pieces_of(unmarked);
  accept_bare_counts(pieces);
  outline lines = outline_of(pieces);
  settle_placeholders(lines);
  raw_list list = uncounted_lines(lines).best_reading();
  check_columns(lines, list);
  return list;
}

} // namespace exodds::deck::detail
