#pragma once

// A game's card text as a grammar, in which each phrase says what steps it stands for.
//
// `@sort` opens the phrases of one sort. A phrase is `PATTERN => STEPS needs CONDITION; CONDITION`, and its
// last two parts are optional. Where several phrases fit the same words, the first counts.
//
// In a pattern:
// - `it/them` is either word.
// - `[you may]` is these words, or nothing.
// - `{cards}` is a slot for a phrase of that sort.
//
// In steps or needs:
// - `$2` is what the second slot read, and `$<2` is that less one.
// - `$2[A|B]` is the same, with A for its `^` and B for its `@`.
// - `?2`, as a need, is all that the second slot needs.
// - `?2{ STEPS }?` is those steps, if its needs are met. It may have an `else` block.
// - `%` is `if`, with all that this phrase needs.

#include <exodds/deck/detail/limits.hpp>

#include <cstddef>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck::detail {

struct phrase {
  struct part {
    std::vector<std::string_view> words = {}; ///< Any one of them.
    std::string_view slot = {};
    std::size_t optional_parts = 0; ///< From this one on, that may be left out together.
  };
  std::vector<part> parts;
  std::string_view steps = {}, needs = {};
};

/// Its text must outlive it.
class phrase_book {
public:
  explicit phrase_book(std::initializer_list<std::string_view> chapters) {
    std::string_view sort;
    for (const std::string_view chapter : chapters) {
      for (const std::string_view line : split_nonempty(chapter, "\n")) {
        if (line.starts_with('@'))
          sort = line.substr(1);
        else if (!line.starts_with("//"))
          phrases_[sort].push_back(parse(line));
      }
    }
  }

  /// Null for a sort that the game's own code reads.
  [[nodiscard]] const std::vector<phrase>* of_sort(std::string_view sort) const {
    const auto found = phrases_.find(sort);
    return found == phrases_.end() ? nullptr : &found->second;
  }

private:
  /// Cuts the text at the marker, and returns what followed it.
  static std::string_view cut_at(std::string_view& text, std::string_view marker) {
    const std::size_t place = text.find(marker);
    if (place == std::string_view::npos) return {};
    const std::string_view rest = text.substr(place + marker.size());
    text = text.substr(0, place);
    return trim(rest);
  }

  static phrase parse(std::string_view line) {
    phrase made;
    made.needs = cut_at(line, " needs ");
    made.steps = cut_at(line, " =>");
    std::size_t opened = 0;
    for (std::string_view word : split_nonempty(line, " ")) {
      const bool closes = word.ends_with(']');
      if (word.starts_with('[')) opened = made.parts.size();
      word = word.substr(word.starts_with('[') ? 1 : 0);
      word.remove_suffix(closes ? 1 : 0);
      phrase::part& next = made.parts.emplace_back();
      if (word.starts_with('{'))
        next.slot = word.substr(1, word.size() - 2);
      else
        next.words = split(word, "/");
      if (closes) made.parts[opened].optional_parts = made.parts.size() - opened;
    }
    return made;
  }

  std::map<std::string_view, std::vector<phrase>> phrases_;
};

} // namespace exodds::deck::detail
