#pragma once

// Arena, MTGO, Moxfield, Archidekt and hand-typed Magic lists.

#include <exodds/deck/detail/list_lines.hpp>

#include <optional>
#include <utility>

namespace exodds::deck::detail {

/// The section that a title opens; the main deck's is empty.
inline std::optional<std::string> magic_section(std::string_view title) {
  if (is_one_of(title, {"deck", "main", "mainboard", "maindeck", "main deck", "main board"})) return "";
  if (is_one_of(title, {"sideboard", "side board", "side", "sb"})) return "sideboard";
  if (is_one_of(title, {"commander", "commanders"})) return "commander";
  if (is_one_of(title, {"maybeboard", "considering"})) return "maybeboard";
  if (is_one_of(title, {"companion", "about"})) return std::string(title);
  return std::nullopt;
}

/// `Lands` and `land` both give `land`; a title that is no card type gives nothing.
inline std::string magic_type(std::string title) {
  if (title == "sorceries") return "sorcery";
  if (title.ends_with('s')) title.pop_back();
  const bool known = is_one_of(title, {"creature", "land", "instant", "sorcery", "artifact", "enchantment",
                                       "planeswalker", "battle", "spell", "other spell"});
  return known ? title : "";
}

/// Removes the first part of `text` between two marks, and returns it.
inline std::optional<std::string> cut_between(std::string& text, std::string_view opening, char closing) {
  const std::size_t start = text.find(opening);
  const std::size_t end = start == std::string::npos ? start : text.find(closing, start + opening.size());
  if (end == std::string::npos) return std::nullopt;
  std::string inner = text.substr(start + opening.size(), end - start - opening.size());
  text.erase(start, end + 1 - start);
  return inner;
}

inline void add_magic_tag(list_entry& entry, std::string tag) {
  const bool left_out = tag.find("{noDeck}") != std::string::npos;
  tag = trim(std::string_view(tag).substr(0, tag.find('{')));
  const std::string section = magic_section(fold(tag)).value_or("");
  if (left_out || !section.empty())
    entry.section = section.empty() ? concat("category ", tag) : section;
  else if (!tag.empty())
    entry.tags.push_back(std::move(tag));
}

/// Takes printings, foil marks, labels, tags and categories off a card's name.
inline list_entry magic_entry(const card& line, const std::string& section) {
  list_entry entry{line, {}, section};
  std::string& name = entry.listed.name;
  if (name.starts_with('[')) cut_between(name, "[", ']');
  cut_between(name, " ^", '^');
  if (const auto categories = cut_between(name, " [", ']'))
    for (const std::string_view category : split_nonempty(*categories, ","))
      add_magic_tag(entry, std::string(category));
  if (const std::size_t tags = name.find(" #"); tags != std::string::npos) {
    for (const std::string_view tag : split_nonempty(std::string_view(name).substr(tags), "#"))
      add_magic_tag(entry, std::string(tag.substr(tag.starts_with('!') ? 1 : 0)));
    name.erase(tags);
  }
  while (const auto mark = cut_between(name, " *", '*'))
    if (*mark == "CMDR") entry.section = "commander";
  // A set code is one short word. Brackets in a name, as in "Erase (Not the Urza's Legacy One)", are not.
  const std::size_t open = name.rfind(" (");
  const std::size_t close = open == std::string::npos ? open : name.find(')', open);
  if (close != std::string::npos && close - open <= 10 && name.find(' ', open + 1) > close) name.erase(open);
  name = trim(name);
  return entry;
}

/// With no marker, a short last block is the sideboard if a whole deck stands before it.
inline void find_unmarked_sideboard(raw_list& list, std::size_t last_block) {
  const int before = list.copies(0, last_block);
  const int after = list.copies(last_block, list.entries.size());
  const bool completes_commander_deck = before < 98 && (before + after == 99 || before + after == 100);
  if (after > 15 || (before < 60 && before != 40) || completes_commander_deck) return;
  for (std::size_t i = last_block; i < list.entries.size(); ++i)
    if (list.entries[i].section.empty())
      list.entries[i].section = "last block, taken as the sideboard or commander";
}

class magic_reader {
public:
  explicit magic_reader(const list_lines& lines) : lines_(&lines) {
    for (std::size_t i = 0; i < lines.size(); ++i) read_line(i);
    if (!sideboard_marked_ && last_block_type_.empty()) find_unmarked_sideboard(list_, last_block_);
    check_total(list_, total_);
  }

  raw_list result() && { return std::move(list_); }

private:
  void read_line(std::size_t index) {
    std::string_view line = (*lines_)[index];
    if (line.empty()) return end_block();
    const bool prefixed = fold(line.substr(0, 3)) == "sb:" && line.size() > 3;
    if (prefixed) line = trim(line.substr(3));
    const bool comment = line.starts_with("//") || line.starts_with('#');
    if (comment) line = trim(line.substr((std::min)(line.find_first_not_of("/#"), line.size())));
    const std::optional<card> entry = card_line(line, index);
    const heading found = entry ? heading{fold(entry->name), std::nullopt} : as_heading(line);
    if (read_heading(found)) return;
    if (comment || section_ == "about") {
      if (entry)
        list_.warnings.push_back(concat("line ", index + 1, " is a comment and was skipped: ", quote(line)));
      return;
    }
    const list_entry made = entry ? magic_entry(*entry, prefixed ? "sideboard" : section_) : list_entry{};
    if (made.listed.name.empty()) return list_.skip(*lines_, index);
    if (std::exchange(after_blank_, false)) last_block_ = list_.entries.size();
    last_block_type_ = type_;
    sideboard_marked_ = sideboard_marked_ || made.section == "sideboard";
    section_has_cards_ = true;
    list_.entries.push_back(made);
    if (!type_.empty()) list_.entries.back().tags.push_back(type_);
  }

  bool read_heading(const heading& found) {
    if (const auto section = magic_section(found.title)) {
      section_ = *section;
      type_.clear();
      section_has_cards_ = false;
      sideboard_marked_ = sideboard_marked_ || section_ == "sideboard";
    } else if (std::string type = magic_type(found.title); !type.empty()) {
      type_ = std::move(type);
      if (is_short_section()) section_.clear();
    } else if (is_total(found)) {
      total_ = found.number;
    } else {
      return false;
    }
    return true;
  }

  void end_block() {
    after_blank_ = true;
    if (section_has_cards_) type_.clear();
    if (section_ == "about" || (is_short_section() && section_has_cards_)) section_.clear();
  }

  /// These end at a blank line, even when no heading for the deck follows.
  [[nodiscard]] bool is_short_section() const {
    return is_one_of(section_, {"commander", "companion", "about"});
  }

  const list_lines* lines_;
  raw_list list_;
  std::string section_, type_, last_block_type_;
  std::optional<std::string> total_;
  std::size_t last_block_ = 0;
  bool after_blank_ = false, sideboard_marked_ = false, section_has_cards_ = false;
};

} // namespace exodds::deck::detail
