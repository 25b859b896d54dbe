#pragma once

// Reads the printed text of one face of a Magic card into lines of the step language.

#include <exodds/deck/card_facts.hpp>
#include <exodds/turns/detail/magic/card_phrases.hpp>
#include <exodds/turns/detail/magic/effect_phrases.hpp>
#include <exodds/turns/detail/magic/plain_words.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck::detail::mtg {

using field::harm;
using field::text_reading;

/// What a legendary instant or sorcery needs, by the rules.
inline constexpr std::string_view legendary_spell_need =
    R"x("legendary and (creature or planeswalker)" in board)x";

class text_reader {
public:
  /// The lines call the card `name`.
  text_reader(const card_facts& face, std::string name) : face_(&face), name_(std::move(name)) {}

  std::vector<text_reading> read() && {
    if (face_->text.rules.size() > field::longest_card_text) return {field::too_long_to_read()};
    const std::string text = reworded(face_->text.rules, {{"\r", ""}, {"\n•", " •"}});
    std::vector<std::string> abilities;
    for (const std::string_view line : split_nonempty(text, "\n"))
      if (const std::string kept(trim(without_reminders(line))); !kept.empty()) abilities.push_back(kept);
    if (face_->is_in("instant") || face_->is_in("sorcery"))
      read_spell(abilities);
    else
      read_permanent(abilities);
    for (text_reading& one : found_) one.read.steps = filled_in(one.read.steps);
    return field::tidied(std::move(found_));
  }

private:
  /// A short name may be part of a longer word.
  static std::string with_tilde_for(const std::string& name, std::string text) {
    for (std::size_t at = text.find(name); !name.empty() && at != std::string::npos;
         at = text.find(name, at + 1))
      if ((at == 0 || !is_letter(text[at - 1])) && !is_letter(text[at + name.size()]))
        text.replace(at, name.size(), "~");
    return text;
  }

  /// In today's words, with `~` for the card, and with a word for each mark that has a meaning.
  [[nodiscard]] std::vector<printed_word> prepared(std::string text) const {
    const std::string name = face_->printed_name.empty() ? face_->name : face_->printed_name;
    const std::size_t title = (std::min)({name.find(", "), name.find(" of "), name.find(" the ")});
    const bool is_own_type = face_->is_in(as_plain_word(name) + "-type");
    if (!is_own_type) text = with_tilde_for(name, text);
    if (face_->is_in("legendary") && title != std::string::npos)
      text = with_tilde_for(name.substr(0, title), text);
    for (const char* noun : {"land", "artifact", "creature", "enchantment", "permanent", "card", "spell",
                             "Aura", "Saga", "token", "Equipment", "Vehicle", "Class"})
      text = reworded(text, {{concat("this ", noun), "~"}, {concat("This ", noun), "~"}});
    // A word in italics only names what follows it.
    if (const std::size_t dash = text.find(" — ");
        dash < 30 && text.find_first_of(",:~") > dash && !text.starts_with("Choose"))
      text.erase(0, dash + std::string_view(" — ").size());
    const std::size_t colon = text.find(':');
    if (const std::string cost = reworded(text.substr(0, colon), {{"[", ""}, {"]", ""}});
        colon < 7 && (cost == "0" || cost.starts_with('+')))
      text.replace(0, colon, "loyalty");
    text = reworded(text, {{"enters the battlefield", "enters"},
                           {"enter the battlefield", "enter"},
                           {"converted mana cost", "mana value"},
                           {"and/or", "or"},
                           {" to your mana pool", ""},
                           {"cycling ", " cycling "},
                           {"searches their library", "search your library"},
                           {"may search their library", "may search your library"},
                           {"puts it", "put it"},
                           {"then shuffles", "then shuffle"},
                           {"—", " "},
                           {":", " colon "},
                           {"\"", " quote "},
                           {"•", " bullet "}});
    return words_in(sentences_of(text));
  }

  static std::optional<phrase_reading> whole(std::string_view sort, const std::vector<printed_word>& words) {
    static const phrase_book book{effect_phrases, card_phrases};
    return phrase_reader(book, read_plain_words, words).whole(sort);
  }

  [[nodiscard]] std::string filled_in(const std::string& steps) const {
    const auto value = face_->numbers.find("mv");
    return reworded(
        steps,
        {{"VALUE", concat("mv-", value == face_->numbers.end() ? 0 : value->second)},
         {"SELF", "is-" + as_plain_word(face_->printed_name.empty() ? face_->name : face_->printed_name)},
         {" CARD ", concat(' ', spell(name_), ' ')},
         {" CARD;", concat(' ', spell(name_), ';')}});
  }

  void add(const std::string& text, std::string steps) {
    found_.push_back({{.text = text, .steps = std::move(steps)}});
  }

  void add_unread(const std::string& text, bool acts_at_once) {
    const bearing words(prepared(text));
    const bool is_of_cost = words.changes_own_cost() && !words.forbids_casting(),
               hurts = !is_of_cost && words.hurts();
    const bool helps = is_of_cost || words.helps();
    found_.push_back(
        {{.text = text, .not_understood = helps || hurts ? text : "", .may_help = helps, .may_hinder = hurts},
         !hurts                                 ? harm::never
         : words.forbids_casting()              ? harm::in_playing
         : acts_at_once || words.acts_at_once() ? harm::at_once
                                                : harm::later,
         is_of_cost});
  }

  /// An action that nothing else bounds is used once a turn, since it might be used for ever.
  static std::string with_its_limit(const std::string& steps, bool is_once) {
    const auto says = [&](const char* part) { return steps.find(part) != std::string::npos; };
    const bool uses_something_up = says("{T}") || says("{sacrifice}") || says("{counter}") || says("forfeit");
    const bool may_be_often = !is_once && !says("untap ") &&
                              (uses_something_up || (!says("add ") && !says("\"{0}\"") && says(" costs ")));
    return replace_all(steps, "OFTEN", may_be_often ? "often" : "");
  }

  /// Nothing, if it is not understood.
  [[nodiscard]] std::optional<std::string> read_ability(const std::string& text) const {
    const bool is_once = text.find("only once each turn") != std::string::npos;
    const std::vector<printed_word> words = prepared(reworded(text, {{" and only once each turn", ""},
                                                                     {"Activate only once each turn.", ""},
                                                                     {"Activate only as a sorcery.", ""},
                                                                     {"Activate only during your turn.", ""},
                                                                     {"Activate only as an instant.", ""}}));
    const std::optional<phrase_reading> read = whole("line", words);
    if (!read) return std::nullopt;
    const auto says = [&](const char* part) { return read->steps.find(part) != std::string::npos; };
    // Mana from combat is gone by the main phase. A rule has no limit, and a trigger's would not be kept.
    const bool cannot_attack =
        !face_->is_in("creature") || bearing(prepared(face_->text.rules)).has("defender|can't attack");
    if ((says("{attack}") && (cannot_attack || says("add "))) || (is_once && !says("OFTEN") && !says("{T}")))
      return std::nullopt;
    // Only haste is worth an Equipment's cost.
    if (text.starts_with("Equip ") && face_->text.rules.find("haste") == std::string::npos)
      return std::nullopt;
    return with_its_limit(read->steps, is_once);
  }

  void read_permanent(const std::vector<std::string>& abilities) {
    colour_set by_type = 0;
    for (std::size_t i = 0; i < basic_lands.size(); ++i)
      by_type |= face_->is_in(fold(basic_lands[i]) + "-type") ? colour_at(i) : colour_set{0};
    if (by_type != 0) add("Its land types.", concat("rule CARD makes as \"", symbol_of(by_type), '"'));
    if (face_->is_in("saga-type")) return read_saga(abilities);
    for (const std::string& text : abilities) {
      const std::vector<std::string_view> keywords = split_nonempty(text, ",");
      if (text.starts_with("Multikicker ") && read_multikicker(abilities)) continue;
      if (has_multikicker_ && text.find("for each time it was kicked") != std::string::npos) continue;
      if (const std::optional<std::string> steps = read_ability(text))
        add(text, *steps);
      else if (text.find('.') == std::string::npos &&
               std::any_of(keywords.begin(), keywords.end(),
                           [](std::string_view one) { return fold(one) == "haste"; }))
        add(text, "rule CARD haste");
      else
        add_unread(text, false);
    }
  }

  /// Each number of kicks is a way to cast it.
  bool read_multikicker(const std::vector<std::string>& abilities) {
    constexpr int most_kicks = 5;
    const std::string& text = abilities.front();
    const std::string kick(
        trim(text.substr((std::min)(text.size(), std::string_view("Multikicker ").size()))));
    has_multikicker_ = is_mana(fold(kick)) && abilities.size() > 1 &&
                       bearing(prepared(abilities[1]))
                           .has("~ enters with a charge counter on it for each time it was kicked");
    std::string steps, cost = face_->cost;
    for (int kicks = 0; has_multikicker_ && kicks <= most_kicks; ++kicks, cost += kick)
      steps += concat("card CARD to board costs ", spell(cost), " { ",
                      kicks == 0 ? "" : concat("gain ", kicks, " counters"), " }\n");
    if (has_multikicker_) add(concat(text, ' ', abilities[1]), steps);
    return has_multikicker_;
  }

  /// It is played only if each chapter is understood or does nothing here.
  void read_saga(const std::vector<std::string>& abilities) {
    const std::vector<std::string> numerals{"I", "II", "III", "IV", "V", "VI"};
    std::string first, later, rules;
    std::size_t last = 0;
    for (const std::string& text : abilities) {
      const std::size_t dash = text.find(" — ");
      const std::string effect =
          dash == std::string::npos ? text : text.substr(dash + std::string_view(" — ").size());
      const std::size_t opening = effect.find(" gains \"");
      const std::string gained =
          opening == std::string::npos ? "" : replace_all(effect.substr(opening + 8), "\"", "");
      const std::optional<phrase_reading> read = whole("effects", prepared(effect));
      const bearing words(prepared(gained.empty() ? effect : gained));
      const std::optional<std::string> ability =
          text.starts_with("I — ") && !gained.empty() ? read_ability(gained) : std::nullopt;
      if (dash == std::string::npos || (!read && !ability && (words.helps() || words.hurts()))) {
        return found_.push_back({{.text = face_->text.rules,
                                  .not_understood = text,
                                  .may_help = words.helps(),
                                  .may_hinder = true},
                                 words.hurts() ? harm::at_once : harm::later});
      }
      rules += ability.value_or("") + '\n';
      const std::string steps = !read ? ""
                                : read->needs.empty()
                                    ? read->steps
                                    : concat("if ", join(read->needs, " and "), " { ", read->steps, " }");
      for (const std::string_view numeral : split_nonempty(std::string_view(text).substr(0, dash), ", ")) {
        const auto chapter = static_cast<std::size_t>(std::find(numerals.begin(), numerals.end(), numeral) -
                                                      numerals.begin()) +
                             1;
        last = (std::max)(last, chapter);
        if (chapter == 1) first = steps;
        if (chapter > 1) later += concat("if counters = ", chapter, " { ", steps, " }\n");
      }
    }
    add(join(abilities, "\n"), concat(rules, "action CARD on play { gain counters; ", first,
                                      " }\naction CARD on main { gain counters\n", later,
                                      "if counters >= ", last, " { move all from this to discard } }"));
  }

  /// Its lines are one effect, which is played whole or not at all.
  void read_spell(const std::vector<std::string>& abilities) {
    std::vector<std::string> texts, needs;
    if (face_->is_in("legendary")) needs.emplace_back(legendary_spell_need);
    std::string costs, effect, flashback;
    bool is_whole = true;
    for (const std::string& text : abilities) {
      const std::vector<printed_word> words = prepared(text);
      const bearing unread(words);
      std::optional<phrase_reading> read;
      if (const auto in_hand = whole("line-in-hand", words)) {
        add(text, in_hand->steps);
      } else if (words.size() == 3 && words[0].key == "flashback" && is_mana(fold(words[1].text))) {
        flashback = words[1].text;
        texts.push_back(text);
      } else if (!effect.empty() && (read = whole("upgrade", words))) {
        effect = concat("if ", join(read->needs, " and "), " { ", read->steps, " } else { ", effect, " }\n");
        texts.push_back(text);
      } else if ((read = whole("additional-cost", words)) || (read = whole("effects", words))) {
        (unread.starts_with("as an additional cost") ? costs : effect) += read->steps + '\n';
        needs.insert(needs.end(), read->needs.begin(), read->needs.end());
        texts.push_back(text);
      } else {
        add_unread(text, true);
        is_whole = is_whole && (found_.back().is_of_its_cost ||
                                ((text.back() != '.' || unread.starts_with("kicker")) && !unread.hurts()));
      }
    }
    if (texts.empty()) return;
    if (!is_whole) {
      // What was understood is then lost too, but its cost must still be paid where it is the goal.
      for (text_reading& one : found_)
        if (one.read.steps.empty() && !one.is_of_its_cost &&
            std::any_of(texts.begin(), texts.end(),
                        [&](const std::string& text) { return bearing(prepared(text)).helps(); })) {
          one.read.may_help = true;
          one.read.not_understood = one.read.text;
        }
      if (costs.empty()) return;
      effect.clear();
      needs.emplace_back("targets");
    }
    const std::string rest =
        concat(needs.empty() ? "" : " if ", join(needs, " and "), " { ", costs, effect, " }\n");
    const char* const pile = face_->is_in("adventure-type") ? "adventure"
                             : face_->is_in("omen-type")    ? "deck"
                                                            : "discard";
    std::string steps = flashback.empty() ? ""
                                          : concat("card CARD from discard to \"exile, afterwards\" costs \"",
                                                   flashback, '"', rest);
    if (!face_->cost.empty()) steps.insert(0, concat("card CARD to \"", pile, ", afterwards\"", rest));
    // With no mana cost it can be cast only in some other way, which then matters whatever the goal.
    for (text_reading& one : found_) one.is_of_its_cost = one.is_of_its_cost && !face_->cost.empty();
    add(join(texts, "\n"), steps);
  }

  const card_facts* face_;
  std::string name_;
  std::vector<text_reading> found_;
  bool has_multikicker_ = false;
};

} // namespace exodds::deck::detail::mtg
