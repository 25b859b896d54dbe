#pragma once

// Reads some words by a `phrase_book`, by recursive descent with a memo (Norvig, 1991).
//
// For each sort and starting word it finds every word at which such a phrase could end, with one reading for
// each. Invariant: a reading accounts for every word that it spans, so nothing printed is passed over. Cost:
// polynomial in the words, which are limited.

#include <exodds/turns/detail/text/phrase_book.hpp>
#include <exodds/turns/detail/text/printed_words.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// What some words stand for.
struct phrase_reading {
  std::size_t end; ///< Just past its last word.
  std::string steps = {};
  std::vector<std::string> needs = {}; ///< Conditions without which it would do nothing.
};

class phrase_reader {
public:
  static constexpr std::size_t most_words = 250;
  using readings = std::vector<phrase_reading>;
  /// Reads a sort that the book lacks, such as a number, from the start of some words. Ends count from there.
  using plain_reader = readings (*)(std::string_view sort, std::span<const printed_word> words);

  phrase_reader(const phrase_book& book, plain_reader read_plain, std::vector<printed_word> words)
      : book_(&book), read_plain_(read_plain), words_(std::move(words)) {}

  /// Nothing, unless all the words are one phrase of that sort.
  std::optional<phrase_reading> whole(std::string_view sort) {
    if (words_.size() > most_words) return std::nullopt;
    for (const phrase_reading& one : read(sort, 0))
      if (one.end == words_.size()) return one;
    return std::nullopt;
  }

  /// How many words some phrase got through.
  [[nodiscard]] std::size_t furthest() const { return furthest_; }

private:
  using slots = std::vector<const phrase_reading*>;

  const readings& read(std::string_view sort, std::size_t start) {
    const auto [known, is_new] = memo_.try_emplace({sort, start});
    if (!is_new) return known->second;
    readings found;
    if (const std::vector<phrase>* phrases = book_->of_sort(sort)) {
      slots filled;
      for (const phrase& one : *phrases) match(one, 0, start, filled, found);
    } else {
      found = read_plain_(sort, std::span(words_).subspan(start));
      for (phrase_reading& one : found) one.end += start;
    }
    return known->second = std::move(found);
  }

  void match(const phrase& tried, std::size_t index, std::size_t place, slots& filled, readings& found) {
    if (index == tried.parts.size()) {
      if (std::none_of(found.begin(), found.end(),
                       [&](const phrase_reading& one) { return one.end == place; }))
        found.push_back(reading_of(tried, place, filled));
      return;
    }
    const phrase::part& next = tried.parts[index];
    if (!next.slot.empty()) {
      for (const phrase_reading& inner : read(next.slot, place)) {
        filled.push_back(&inner);
        match(tried, index + 1, inner.end, filled, found);
        filled.pop_back();
      }
    } else if (place < words_.size() &&
               std::find(next.words.begin(), next.words.end(), words_[place].key) != next.words.end()) {
      furthest_ = (std::max)(furthest_, place + 1);
      match(tried, index + 1, place + 1, filled, found);
    }
    if (next.optional_parts != 0) match(tried, index + next.optional_parts, place, filled, found);
  }

  static const phrase_reading& slot_named(char digit, const slots& filled) {
    return *filled.at(static_cast<std::size_t>(digit - '1'));
  }

  static phrase_reading reading_of(const phrase& matched, std::size_t end, const slots& filled) {
    phrase_reading made{end};
    for (const std::string_view need : split_nonempty(matched.needs, ";")) {
      if (need.starts_with('?'))
        for (const std::string& inherited : slot_named(need[1], filled).needs)
          made.needs.push_back(inherited);
      else
        made.needs.push_back(filled_in(need, filled, {}));
    }
    made.steps = filled_in(matched.steps, filled, made.needs);
    return made;
  }

  static std::string filled_in(std::string_view text, const slots& filled,
                               const std::vector<std::string>& needs) {
    std::string made;
    while (!text.empty()) {
      std::size_t used = 1;
      if (text.front() == '%') {
        made += needs.empty() ? "" : "if " + join(needs, " and ");
      } else if (text.front() == '?') {
        used = text.find("}?") + 2;
        const std::vector<std::string>& wanted = slot_named(text[1], filled).needs;
        const std::string_view blocks = text.substr(3, used - 5);
        const std::string inside = filled_in(
            blocks.substr(0, wanted.empty() ? blocks.find("} else {") : blocks.size()), filled, needs);
        made += wanted.empty() ? inside : concat("if ", join(wanted, " and "), " {", inside, '}');
      } else if (text.starts_with("$<")) {
        used = 3;
        made += concat(std::stoi(slot_named(text[2], filled).steps) - 1);
      } else if (text.front() == '$' && text.substr(2).starts_with('[')) {
        used = text.find(']') + 1;
        const std::string both = filled_in(text.substr(3, used - 4), filled, needs);
        const std::size_t bar = both.find('|');
        made += replace_all(replace_all(slot_named(text[1], filled).steps, "@", both.substr(bar + 1)), "^",
                            both.substr(0, bar));
      } else if (text.front() == '$') {
        used = 2;
        made += slot_named(text[1], filled).steps;
      } else {
        made += text.front();
      }
      text.remove_prefix(used);
    }
    return made;
  }

  const phrase_book* book_;
  plain_reader read_plain_;
  std::vector<printed_word> words_;
  std::map<std::pair<std::string_view, std::size_t>, readings> memo_;
  std::size_t furthest_ = 0;
};

inline phrase_reader::readings whole_sentence(std::span<const printed_word> words, bool fits) {
  phrase_reader::readings found;
  if (fits) found.push_back({rest_of_sentence(words).size()});
  return found;
}

inline phrase_reader::readings one_word(bool fits, std::string steps) {
  phrase_reader::readings found;
  if (fits) found.push_back({1, std::move(steps)});
  return found;
}

} // namespace exodds::deck::detail
