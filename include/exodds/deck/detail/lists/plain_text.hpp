#pragma once

// Lists of card lines under optional headings: Arena, MTGO, Moxfield, Archidekt, Yu-Gi-Oh by name, and typed
// ones.

#include <exodds/deck/detail/lists/blocks.hpp>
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
  explicit plain_text_reader(const outline& lines) {
    for (const outline_line& line : lines) read(line);
    close(type_);
    close(section_);
    if (is_yugioh()) list_.format = "ygo";
    if (has_magic_headings()) list_.game = "mtg";
    list_.commander_is_first = list_.copies_in("commander") > 2 && list_.copies() == 0;
    for (list_entry& entry : list_.entries)
      if (list_.commander_is_first && entry.section == "commander") entry.section.clear();
    settle_tokens(list_);
    settle_subtotals(list_);
    settle_closing_remarks(list_);
    if (!total_ && !main_heading_entry_) settle_title(list_);
    settle_unknown_headings();
    if (!sideboard_marked_ && !last_block_has_heading_ && list_.format == "mtg") settle_last_block(list_);
    if (missed_by_headings_ != 0 && !list_.is_whole())
      list_.stated_size = list_.copies() + missed_by_headings_;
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
    const outline_line* line;
    std::size_t first_entry;
    bool starts_block;
  };

  void read(const outline_line& line) {
    if (line.is_blank()) return end_block();
    if (line.is_heading && read_heading(line)) return;
    if (line.is_comment && line.listed)
      list_.warn(line.piece.index, " is a comment and was skipped: " + quote(line.content));
    if (section_.meaning == "about" && !line.listed) return;
    if (section_.meaning == "about") close(section_);
    if (!line.is_card()) return read_unknown_heading(line);
    list_entry entry =
        read_entry(*line.listed, line.piece.section.empty() ? section_.meaning : line.piece.section);
    if (entry.listed.name.empty())
      return list_.put_in_doubt(line.piece.index, quote(line.content) + " has a count, but no card's name");
    if (std::exchange(starts_block_, false)) ++block_;
    entry.index = line.piece.index;
    entry.block = block_;
    if (entry.is_main()) last_block_has_heading_ = !type_.meaning.empty() || follows_heading_;
    sideboard_marked_ = sideboard_marked_ || entry.section == "sideboard";
    if (!type_.meaning.empty()) entry.tags.push_back(type_.meaning);
    entry.category = category_;
    entry.unsure_type = unsure_type_;
    list_.entries.push_back(std::move(entry));
    const std::size_t under = list_.entries.size() - section_.first_entry;
    if (is_short_section() && section_.written.number == concat(under)) close(section_);
  }

  void read_unknown_heading(const outline_line& line) {
    const bool starts_block = starts_block_ || line.is_comment || line.is_heading;
    unknown_.push_back({&line, list_.entries.size(), starts_block});
    category_ = line.title.title;
    // A remark among the cards of a type may be the heading of the next.
    if (line.is_heading || (has_cards(type_) && !type_.meaning.empty() && !is_short_of_its_count(type_)))
      end_type(!line.is_heading);
    if (starts_block_ || line.is_heading) unsure_type_.clear();
    if (is_short_section() && has_cards(section_)) close(section_);
    starts_block_ = starts_block;
    follows_heading_ = follows_heading_ || starts_block;
  }

  bool read_heading(const outline_line& line) {
    const heading& found = line.title;
    const auto misspelt = is_known(found) ? std::nullopt : section_misspelt(found.title);
    if (const auto section = misspelt ? misspelt : section_named(found.title)) {
      if (misspelt)
        list_.warn(line.piece.index, concat(": ", quote(line.content), " was read as a heading of the ",
                                            section->empty() ? "main deck" : *section));
      close(type_);
      close(section_);
      section_ = {*section, found, list_.entries.size()};
      sideboard_marked_ = sideboard_marked_ || *section == "sideboard";
      if (section->empty() && !main_heading_entry_) main_heading_entry_ = list_.entries.size();
      headings_.insert(section->empty() ? found.title : *section);
    } else if (const auto type = type_named(found.title)) {
      close(type_);
      if (is_short_section() && (has_cards(section_) || section_.meaning == "about")) close(section_);
      type_ = {*type, found, list_.entries.size()};
      headings_.insert(*type);
    } else if (is_total(found)) {
      total_ = found.number;
      return true;
    } else {
      return false;
    }
    starts_block_ = true;
    category_.clear();
    unsure_type_.clear();
    return true;
  }

  void close(open_heading& ended) {
    const bool counts_the_deck = &ended == &section_ && section_.meaning.empty();
    const bool has_blocks = has_cards(ended) && list_.entries[ended.first_entry].block != block_;
    const int missed = list_.check_heading(ended.written.title, ended.written.number, ended.first_entry);
    // The cards under `Deck (60)` may yet turn out to end in a sideboard.
    if (counts_the_deck && ended.written.number && (missed != 0 || !has_blocks))
      total_ = ended.written.number;
    if (&ended == &type_ && section_.meaning.empty()) missed_by_headings_ += missed;
    ended = {};
  }

  void end_block() {
    starts_block_ = true;
    follows_heading_ = false;
    if (has_cards(type_) && is_short_of_its_count(type_)) unsure_type_ = type_.meaning;
    if (has_cards(type_)) end_type(true);
    if (section_.meaning == "about" || (is_short_section() && has_cards(section_))) close(section_);
  }

  /// Unless it states its count, the cards after it `may_go_on` to be of its type.
  void end_type(bool may_go_on) {
    if (may_go_on && !type_.written.number && !type_.meaning.empty()) unsure_type_ = type_.meaning;
    close(type_);
  }

  /// Neither its lines nor their copies have reached the count that it states.
  [[nodiscard]] bool is_short_of_its_count(const open_heading& open) const {
    const auto& stated = open.written.number;
    const std::size_t lines = list_.entries.size() - open.first_entry;
    return stated && stated->size() <= 3 && list_.copies(open.first_entry) < std::stoi(*stated) &&
           *stated != concat(lines);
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

  [[nodiscard]] bool has_magic_headings() const {
    const std::set<std::string> own{"commander",   "companion",    "land",
                                    "creature",    "instant",      "sorcery",
                                    "enchantment", "planeswalker", "instant or sorcery"};
    return std::find_first_of(headings_.begin(), headings_.end(), own.begin(), own.end()) != headings_.end();
  }

  /// An unknown heading is a category within the deck, unless a whole deck stands apart from its cards.
  void settle_unknown_headings() {
    const std::size_t main_start = main_heading_entry_.value_or(0);
    if (list_.copies(0, main_start) != 0 && !list_.is_whole() && list_.is_whole(list_.copies(main_start)))
      list_.set_aside(0, main_start, "part above the main deck's heading");
    int before = 0;
    std::size_t counted = 0;
    bool has_categories = false, is_settled = false;
    for (std::size_t i = 0; i < unknown_.size(); ++i) {
      const auto [line, first_entry, starts_block] = unknown_[i];
      before += list_.copies(std::exchange(counted, first_entry), first_entry);
      if (!line->is_comment) list_.skip(line->piece.text, line->piece.index);
      const std::size_t next = i + 1 < unknown_.size() ? unknown_[i + 1].first_entry : list_.entries.size();
      if (first_entry == next || !list_.entries[first_entry].is_main() || !starts_block || before == 0)
        continue;
      if (!is_settled && before >= 38 && before <= 100 && list_.is_whole(before)) {
        settle_after_a_deck(unknown_[i], before, has_categories);
        is_settled = !list_.entries[first_entry].is_main();
      }
      has_categories = true;
    }
  }

  void settle_after_a_deck(const unknown_heading& found, int before, bool has_categories) {
    const auto& [line, first_entry, starts_block] = found;
    const int in_all = list_.copies();
    const bool is_usual = is_usual_size(list_.format, in_all, list_.copies_in("commander"));
    const bool needs_them = has_categories || before == 40 || has_basic_lands(list_, first_entry);
    const std::vector<std::string>& tags = list_.entries[first_entry].tags;
    const bool has_type = before < 98 && !tags.empty() && type_named(tags.back());
    if (has_type || (needs_them && before < 98 && (list_.is_whole() || (is_usual && list_.format != "ygo"))))
      return;
    if (before >= 98 || (!is_usual && !has_categories && !has_basic_lands(list_, first_entry))) {
      list_.set_aside(first_entry, SIZE_MAX, "part under " + quote(line->piece.text));
      return list_.warn(line->piece.index,
                        ": a whole deck stands before this heading, so its cards were left out");
    }
    if (before == 40 && list_.format != "ygo" && in_all > 55) return; // too many for a sideboard
    list_.put_in_doubt(line->piece.index,
                       concat("are the cards under ", quote(line->piece.text), " in the deck, with the ",
                              before,
                              " before them? Take the heading out if so, or write 'Sideboard' in its place"));
  }

  raw_list list_{"mtg"};
  open_heading section_, type_;
  std::vector<unknown_heading> unknown_;
  std::set<std::string> headings_;
  std::optional<std::string> total_;
  std::string category_, unsure_type_;            // for the next entry
  std::optional<std::size_t> main_heading_entry_; // the first entry under the main deck's heading
  std::size_t block_ = 0;
  int missed_by_headings_ = 0;
  bool starts_block_ = true, follows_heading_ = false, sideboard_marked_ = false,
       last_block_has_heading_ = false;
};

} // namespace exodds::deck::detail
