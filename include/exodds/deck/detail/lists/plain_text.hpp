#pragma once

// Lists of card lines under optional headings: Arena, MTGO, Moxfield, Archidekt, Yu-Gi-Oh by name, and typed
// ones.

#include <exodds/deck/detail/lists/card_names.hpp>
#include <exodds/deck/detail/lists/outline.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

class plain_text_reader {
public:
  explicit plain_text_reader(const list_lines& lines) : lines_(&lines) {
    const std::vector<outline_line> outline = outline_of(lines);
    for (std::size_t i = 0; i < lines.size(); ++i) read(outline[i], i);
    close(type_);
    close(section_);
    if (is_yugioh()) list_.format = "ygo";
    settle_unknown_headings();
    if (!sideboard_marked_ && !last_block_has_type_ && list_.format == "mtg") find_unmarked_sideboard();
    list_.check_total(total_);
  }

  raw_list result() && { return std::move(list_); }

private:
  /// A heading whose cards are still being read.
  struct open_heading {
    std::string meaning = {};
    heading written = {};
    std::size_t first_entry = 0;
  };
  struct unknown_heading {
    std::size_t index, first_entry;
    bool is_comment;
  };

  void read(const outline_line& line, std::size_t index) {
    if (line.is_blank()) return end_block();
    if (line.is_heading && read_heading(line.title)) return;
    if (line.is_comment && line.listed)
      list_.warn(index, " is a comment and was skipped: " + quote(line.content));
    if (section_.meaning == "about" && !line.listed) return;
    if (section_.meaning == "about") close(section_);
    if (line.is_heading || line.is_comment || !line.listed) {
      unknown_.push_back({index, list_.entries.size(), line.is_comment});
      if (line.is_heading) close(type_);
      if (is_short_section() && has_cards(section_)) close(section_);
      return;
    }
    list_entry entry = read_entry(*line.listed, line.is_sideboard ? "sideboard" : section_.meaning);
    if (entry.listed.name.empty()) return list_.skip(*lines_, index);
    if (!line.doubt.empty()) list_.warn(index, line.doubt);
    if (std::exchange(after_blank_, false)) last_block_ = list_.entries.size();
    last_block_has_type_ = !type_.meaning.empty();
    sideboard_marked_ = sideboard_marked_ || entry.section == "sideboard";
    if (last_block_has_type_) entry.tags.push_back(type_.meaning);
    list_.entries.push_back(std::move(entry));
  }

  bool read_heading(const heading& found) {
    if (const auto section = section_named(found.title)) {
      close(type_);
      close(section_);
      section_ = {*section, found, list_.entries.size()};
      sideboard_marked_ = sideboard_marked_ || *section == "sideboard";
      if (section->empty()) main_heading_entry_ = list_.entries.size();
      headings_.insert(section->empty() ? found.title : *section);
    } else if (const auto type = type_named(found.title)) {
      close(type_);
      if (is_short_section() && (has_cards(section_) || section_.meaning == "about")) close(section_);
      type_ = {*type, found, list_.entries.size()};
      headings_.insert(*type);
    } else if (is_total(found)) {
      total_ = found.number;
    } else {
      return false;
    }
    return true;
  }

  void close(open_heading& ended) {
    list_.check_heading(ended.written.title, ended.written.number, ended.first_entry);
    ended = {};
  }

  void end_block() {
    after_blank_ = true;
    if (has_cards(type_)) close(type_);
    if (section_.meaning == "about" || (is_short_section() && has_cards(section_))) close(section_);
  }

  [[nodiscard]] bool has_cards(const open_heading& open) const {
    return open.first_entry < list_.entries.size();
  }

  /// These end at a blank line, even when no heading for the deck follows.
  [[nodiscard]] bool is_short_section() const {
    return is_one_of(section_.meaning, {"commander", "companion", "about"});
  }

  [[nodiscard]] bool is_yugioh() const {
    const auto is_magic_land = [](const list_entry& entry) {
      return entry.listed.copies > 3 && is_basic_land(entry.listed.name);
    };
    if (std::any_of(list_.entries.begin(), list_.entries.end(), is_magic_land)) return false;
    for (const char* own : {"extra deck", "side deck", "monster", "trap"})
      if (headings_.contains(own)) return true;
    // Magic has a "Main Deck" too, but not one with at most three of every card.
    return headings_.contains("main deck") && is_usual_size("ygo", list_.copies()) &&
           std::all_of(list_.entries.begin(), list_.entries.end(),
                       [](const list_entry& entry) { return entry.listed.copies <= 3; });
  }

  void set_aside_from(std::size_t first_entry, const std::string& section) {
    for (std::size_t i = first_entry; i < list_.entries.size(); ++i)
      if (list_.entries[i].section.empty()) list_.entries[i].section = section;
  }

  /// What follows a whole deck under an unknown heading is left out. Anything else stays, with a warning.
  void settle_unknown_headings() {
    std::vector<std::string> comments;
    int before = 0;
    std::size_t counted = 0;
    const int in_all = list_.copies();
    bool is_whole = is_usual_size(list_.format, in_all);
    for (std::size_t i = 0; i < unknown_.size(); ++i) {
      const auto [index, first_entry, is_comment] = unknown_[i];
      before += list_.copies(std::exchange(counted, first_entry), first_entry);
      const std::string& line = (*lines_)[index];
      const bool has_cards =
          first_entry < (i + 1 < unknown_.size() ? unknown_[i + 1].first_entry : list_.entries.size());
      const bool starts_block =
          index == 0 || (*lines_)[index - 1].empty() || is_comment || line.ends_with(':');
      if (has_cards && starts_block && !is_whole && before % 20 == 0 && before < in_all &&
          is_usual_size(list_.format, before)) {
        set_aside_from(first_entry, "part under " + quote(line));
        list_.warn(
            index,
            concat(": the heading ", quote(line),
                   " is not known; a whole deck stands before it, so the cards after it were left out"));
        is_whole = true;
      } else if (!is_comment) {
        list_.skip(*lines_, index);
        if (has_cards && first_entry != 0)
          list_.warnings.back() += concat("; the cards after it are in the ", place_of(first_entry));
      } else if (has_cards && !is_title(unknown_[i]) && !has_known_heading_after(index)) {
        comments.push_back(concat("line ", index + 1, ", ", quote(line), ", in the ", place_of(first_entry)));
      }
    }
    if (comments.empty()) return;
    if (comments.size() > 4)
      comments.insert(comments.erase(comments.begin() + 3, comments.end()), "and more");
    list_.warnings.push_back("the cards under these unknown headings were kept where they stood: " +
                             join(comments, "; "));
  }

  [[nodiscard]] std::string place_of(std::size_t entry) const {
    return list_.entries[entry].section.empty() ? "main deck" : list_.entries[entry].section;
  }

  /// A comment above all the cards names the deck, unless the main deck starts further down.
  [[nodiscard]] bool is_title(const unknown_heading& comment) const {
    return comment.first_entry == 0 && main_heading_entry_ == 0;
  }

  [[nodiscard]] bool has_known_heading_after(std::size_t index) const {
    do ++index;
    while (index < lines_->size() && (*lines_)[index].empty());
    if (index == lines_->size()) return false;
    const std::string title = as_heading((*lines_)[index]).title;
    return section_named(title) || type_named(title);
  }

  /// With no marker, a short last block is the sideboard if a whole deck stands before it.
  void find_unmarked_sideboard() {
    const int before = list_.copies(0, last_block_);
    const int after = list_.copies(last_block_);
    const bool completes_commander_deck = before < 98 && (before + after == 99 || before + after == 100);
    if (after > 15 || (before < 60 && before != 40) || completes_commander_deck) return;
    set_aside_from(last_block_, "last block, taken as the sideboard or commander");
  }

  const list_lines* lines_;
  raw_list list_{"mtg"};
  open_heading section_, type_;
  std::vector<unknown_heading> unknown_;
  std::set<std::string> headings_;
  std::optional<std::string> total_;
  std::size_t last_block_ = 0;         // the first entry after the last blank line
  std::size_t main_heading_entry_ = 0; // the first entry under the main deck's heading
  bool after_blank_ = false, sideboard_marked_ = false, last_block_has_type_ = false;
};

} // namespace exodds::deck::detail
