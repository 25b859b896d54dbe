#pragma once

// The sorts of phrase that are read by code, and whether a sentence that no phrase reads could matter.

#include <exodds/turns/detail/field/text_reading.hpp>

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

namespace exodds::deck::detail::ygo {

class bearing : public word_bag {
public:
  using word_bag::word_bag;

  /// It may bring cards to the hand, the field or the GY.
  [[nodiscard]] bool helps() const {
    const std::string kept = reworded(text(), {{"cannot special summon", ""},
                                               {"cannot normal summon", ""},
                                               {"can only special summon", ""},
                                               {"opponent draws", ""},
                                               {"that fusion summon", ""}});
    const auto says = [&](const char* part) {
      return kept.find(concat(' ', part, ' ')) != std::string::npos;
    };
    return !waits_for_opponent() &&
           (says("add") || says("draw") || says("special summon") || says("normal summon") ||
            says("excavate") || says("your deck") || says("fusion summon") || says("ritual summon") ||
            has("you can conduct|reduce the level|reduce its level|without tributing|return it to the hand"));
  }

  /// It may cost the player something, or forbid it, whether they like it or not.
  [[nodiscard]] bool hurts() const {
    if (waits_for_opponent() || starts_with("the activation of your") ||
        (has("you can") && !has("you can only")))
      return false;
    if (has("you cannot") && !has("extra deck|declare|attack|battle phase|as material")) return true;
    return has("neither player|each player|both players|you can only|you must|skip|is banished "
               "instead|banish it instead|cannot be tributed") ||
           has("destroy this card|destroy all|destroy it during|return this card|return it to the hand|send "
               "this card|banish this card|discard|your hand to the|of your deck to the gy") ||
           (has("negate|negated") && has("all|on the field") &&
            !has("opponent|opponent's|cannot be negated"));
  }

  [[nodiscard]] bool is_idle() const {
    return has("atk|def|atk-def|damage|attack|attacks|lp|battle|level|opponent|opponent's|unaffected|as "
               "material|counters") &&
           !helps() && !hurts() &&
           !has("cannot special summon|cannot activate|cannot normal summon|end "
                "phase|banish|destroy|send|tribute|return|shuffle|semi|colon|change all");
  }

private:
  [[nodiscard]] bool waits_for_opponent() const {
    const std::string occasion = text().substr(0, text().find(" colon "));
    if (has("each time your opponent") || starts_with("when a card or effect is activated")) return true;
    if (occasion.size() == text().size()) return false;
    for (const char* sign : {" opponent", " battle", " attack", " damage", " is destroyed", " are destroyed"})
      if (reworded(occasion, {{"opponent controls no", ""}, {"attack position", ""}}).find(sign) !=
          std::string::npos)
        return true;
    return false;
  }
};

/// A name in quotes is one word that starts with this.
inline constexpr std::string_view term_mark = "q_";

inline phrase_reader::readings read_plain_words(std::string_view sort, std::span<const printed_word> words) {
  if (words.empty()) return {};
  const std::string& word = words.front().key;
  if (sort == "anything") return field::read_any_words(words);
  if (sort == "idle") return whole_sentence(words, bearing(rest_of_sentence(words)).is_idle());
  if (sort == "helpful") return whole_sentence(words, bearing(rest_of_sentence(words)).helps());
  if (sort == "term")
    return one_word(word.starts_with(term_mark) && word.size() > term_mark.size(),
                    word.substr((std::min)(word.size(), term_mark.size())));
  if (sort == "n") return one_word(all_digits(word) && word.size() < 5, word);
  return one_word(word_bag(words.first(1))
                      .has("light|dark|earth|water|fire|wind|divine|aqua|beast|beast-warrior|cyberse|"
                           "dinosaur|divine-beast|dragon|fairy|fiend|fish|illusion|"
                           "insect|machine|plant|psychic|pyro|reptile|rock|sea-serpent|spellcaster|thunder|"
                           "warrior|winged-beast|wyrm|zombie"),
                  word);
}

} // namespace exodds::deck::detail::ygo
