#pragma once

#include <exodds/turns/detail/field/game_plan.hpp>
#include <exodds/turns/detail/text/phrase_reader.hpp>
#include <exodds/turns/detail/text/tidy.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck::detail::field {

/// What was made of one ability of a Magic or Yu-Gi-Oh card.
struct text_reading {
  effect_reading read;
  harm harms = harm::never;
  bool is_of_its_cost = false; ///< What is not understood could help only in playing the card itself.
};

inline constexpr std::size_t longest_card_text = 4'000;

inline text_reading too_long_to_read() {
  return {{.text = "",
           .not_understood = concat("The text passes the limit of ", longest_card_text, " bytes."),
           .may_help = true,
           .may_hinder = true},
          harm::in_playing};
}

/// `PARTLY` in the steps stands for a part that could help, and that is left out.
inline std::vector<text_reading> tidied(std::vector<text_reading> all) {
  for (text_reading& one : all) {
    if (one.read.steps.find("PARTLY") != std::string::npos) {
      one.read.steps = replace_all(one.read.steps, "PARTLY", "");
      one.read.not_understood = one.read.text;
      one.read.may_help = true;
    }
    tidy(one.read);
    if (one.read.may_hinder && one.harms == harm::never) one.harms = harm::in_playing;
  }
  return all;
}

/// A reading that ends after each of the words up to the full stop, from the first that is one of `enough`.
inline phrase_reader::readings read_any_words(std::span<const printed_word> words,
                                              std::string_view enough = "") {
  phrase_reader::readings found;
  const std::size_t length = rest_of_sentence(words).size();
  for (std::size_t i = 0; i < length; ++i)
    if (!found.empty() || enough.empty() || word_bag(words.subspan(i, 1)).has(enough))
      found.push_back({i + 1});
  return found;
}

} // namespace exodds::deck::detail::field
