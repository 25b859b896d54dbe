#pragma once

// Reads the printed text of a Yu-Gi-Oh card into lines of the step language.

#include <exodds/turns/detail/yugioh/phrases.hpp>
#include <exodds/turns/detail/yugioh/plain_words.hpp>
#include <exodds/turns/detail/yugioh/terms.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck::detail::ygo {

using field::harm;
using field::text_reading;

class text_reader {
public:
  /// The lines call the card `name`.
  text_reader(const card_facts& card, std::string name)
      : card_(&card), name_(std::move(name)),
        own_name_(card.printed_name.empty() ? card.name : card.printed_name),
        is_monster_(card.is_in("monster")),
        stays_(card.is_in("continuous-spell") || card.is_in("field-spell") || card.is_in("continuous-trap")) {
  }

  std::vector<text_reading> read() && {
    if (card_->text.rules.size() > field::longest_card_text) return {field::too_long_to_read()};
    for (const std::string& printed : printed_sentences()) read_sentence(printed);
    std::vector<text_reading> all;
    if (card_->is_in("ritual-monster"))
      all.push_back({{.text = "It is a Ritual Monster.",
                      .steps = "rule CARD no-normal-summon; rule CARD no-special-summon"}});
    for (std::size_t i = 0; i < parts_.size(); ++i) all.push_back(finished(parts_[i], i));
    const bool is_activated = std::any_of(parts_.begin(), parts_.end(),
                                          [](const part& one) { return one.is_activation && one.is_read; });
    const bool has_unread_start = std::any_of(parts_.begin(), parts_.end(), [](const part& one) {
      return one.is_activation && !one.is_read && !one.reading.read.may_help;
    });
    if (stays_ && !is_activated && !has_unread_start)
      all.push_back({{.text = "It can be activated.", .steps = activation("", "", "")}});
    for (text_reading& one : all)
      one.read.steps = reworded(one.read.steps, {{"AND ", " and "},
                                                 {"SELF", "is-" + as_plain_word(own_name_)},
                                                 {"NAMED", "named-" + as_plain_word(own_name_)},
                                                 {"MENTIONS", "mentions-" + as_plain_word(own_name_)},
                                                 {" CARD ", concat(' ', spell(name_), ' ')}});
    return field::tidied(std::move(all));
  }

private:
  /// One effect, with the sentences that limit it, or else any other sentence.
  struct part {
    text_reading reading;
    bool is_read = false, is_activation = false, is_own_summon = false;
    std::string occasion = {}, steps = {}, tag = {};
    std::vector<std::string> needs = {}, zones = {}; ///< Off the field, where it is used from.
    bool is_optional = false, is_once_each = false;
  };

  /// A list of effects stays with the sentence before it.
  [[nodiscard]] std::vector<std::string> printed_sentences() const {
    const std::string text = reworded(card_->text.rules, {{"\r", ""}, {"\n", " "}, {"’", "'"}});
    std::vector<std::string> all(1);
    bool is_quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
      all.back() += text[i];
      is_quoted = is_quoted != (text[i] == '"');
      const bool ends = !is_quoted && (text[i] == '.' || (text[i] == ')' && i > 0 && text[i - 1] == '.')) &&
                        text.compare(i + 1, 1, ")") != 0;
      if (ends && !trim(std::string_view(text).substr(i + 1)).starts_with("●")) all.emplace_back();
    }
    for (std::string& one : all) one = trim(one);
    std::erase_if(all, [](const std::string& one) {
      return one.empty() || (one.starts_with('(') && one.ends_with(')'));
    });
    return all;
  }

  [[nodiscard]] std::vector<printed_word> prepared(const std::string& printed) const {
    std::string text;
    for_each_term(
        reworded(printed, {{concat('"', own_name_, '"'), " ~ "}, {concat('"', own_name_, "(s)\""), " ~ "}}),
        [&](const std::string& term) { text += concat(' ', term_mark, as_plain_word(term), ' '); },
        [&](std::string_view between) { text += between; });
    return words_in(sentences_of(reworded(text, {{"(s)", ""},
                                                 {"(Quick Effect):", "during your Main Phase:"},
                                                 {"Phase during your Main Phase", "Phase"},
                                                 {"turn during your Main Phase:", "turn:"},
                                                 {"(except during the Damage Step)", ""},
                                                 {"(", " "},
                                                 {")", " "},
                                                 {"Graveyard", "GY"},
                                                 {"-Type", ""},
                                                 {"and/or", "or"},
                                                 {"/", "-"},
                                                 {"non-", "non "},
                                                 {"Winged Beast", "Winged-Beast"},
                                                 {"Sea Serpent", "Sea-Serpent"},
                                                 {"by discarding", "by discard"},
                                                 {"by sending", "by send"},
                                                 {"by banishing", "by banish"},
                                                 {"by Tributing", "by Tribute"},
                                                 {"by revealing", "by reveal"},
                                                 {"Summoned or Set", "Summoned-Set"},
                                                 {":", " colon "},
                                                 {";", " semi "},
                                                 {"●", " bullet "}})));
  }

  static std::optional<phrase_reading> whole(std::string_view sort, const std::vector<printed_word>& words) {
    static const phrase_book book{phrases};
    return phrase_reader(book, read_plain_words, words).whole(sort);
  }

  /// Where the card must be, if that is not on the field.
  static std::vector<std::string> zones_in(const bearing& words) {
    if (words.has(
            "this card from your hand or gy|this card is in your hand or gy|summoned from your hand or gy"))
      return {"hand", "discard"};
    if (words.has("this card from your hand|this card in your hand|this card is in your hand|discard this "
                  "card|including this card|summoned from your hand"))
      return {"hand"};
    if (words.has("this card from your gy|this card is in your gy|this card and 1|summoned from your gy|this "
                  "card from your field or gy"))
      return {"discard"};
    return {};
  }

  void read_sentence(const std::string& printed) {
    const std::vector<printed_word> words = prepared(printed);
    const bearing said(words);
    if (!is_inert_ && (read_limit(said) || read_summon_limit(printed, said))) return;
    const bool may_be_rider = !said.has("colon|semi|you can") && !parts_.empty() &&
                              ((!is_monster_ && !stays_) || said.has("this effect|this way|you activate"));
    if (may_be_rider) return add_rider(printed, words);

    part& next = parts_.emplace_back(part{{{.text = printed}}});
    is_inert_ = is_inert_ || said.has("is treated as a normal monster");
    next.zones = zones_in(said);
    next.tag = tag_of_later_effects_.empty() ? "" : concat(tag_of_later_effects_, ' ', parts_.size());
    next.is_activation =
        !is_monster_ && next.zones.empty() &&
        (stays_ ? said.starts_with("when this card is activated")
                : !has_activation_ && !said.starts_with("if this card is|when this card is"));
    has_activation_ = has_activation_ || next.is_activation;
    next.is_read = !is_inert_ && !card_->is_in("equip-spell") && read_effect(next, words, said);
    if (next.is_read) return;
    const bool hurts =
        said.hurts() && next.zones.empty() && (is_monster_ || stays_) && !said.starts_with("flip");
    next.reading = {{.text = printed,
                     .not_understood = hurts || said.helps() ? printed : "",
                     .may_help = said.helps(),
                     .may_hinder = hurts},
                    hurts ? harm::at_once : harm::never};
  }

  bool read_effect(part& next, const std::vector<printed_word>& words, const bearing& said) const {
    const std::optional<phrase_reading> read = whole("effect", words);
    if (!read) return false;
    const std::vector<std::string_view> fields = split(read->steps, "#");
    next.occasion = trim(fields.at(0));
    next.is_optional = !fields.at(1).empty();
    next.steps = fields.at(2);
    next.needs = read->needs;
    next.is_once_each = said.starts_with("once per turn");
    next.is_own_summon = next.steps.find("MOVE \"board") != std::string::npos;
    if (said.has("each of these effects")) next.tag = own_name_;
    const bool is_off_field = next.occasion.find("on discard") != std::string::npos ||
                              next.occasion.find("on loss") != std::string::npos ||
                              next.occasion == "on banishment";
    // "When … you can" misses its timing after a cost or a Tribute. A bare sentence on a card that stays is
    // no effect to activate.
    const bool may_miss = is_off_field && next.is_optional && said.starts_with("when");
    const bool is_continuous = !next.is_optional && next.occasion.empty() && !next.is_activation;
    const bool moves_itself = next.steps.find("MOVE") != std::string::npos;
    if (is_off_field && moves_itself && next.occasion.find('|') == std::string::npos)
      next.zones = {next.occasion == "on banishment" ? "banished" : "discard"};
    const bool is_misplaced =
        next.zones.empty()
            ? moves_itself && (is_off_field || next.steps.find("MOVE board") != std::string::npos ||
                               next.is_own_summon || next.is_activation)
            : !is_off_field && !next.occasion.empty();
    return !may_miss && !is_continuous && !is_misplaced &&
           (next.occasion != "ACTIVATION" || next.is_activation) &&
           (is_monster_ || stays_ || next.is_activation || is_off_field || !next.zones.empty());
  }

  void add_rider(const std::string& printed, const std::vector<printed_word>& words) {
    part& last = parts_.back();
    last.reading.read.text += ' ' + printed;
    const std::optional<phrase_reading> read = whole("rider", words);
    const bearing said(words);
    if (read) {
      // A limit on the whole turn binds the effect itself too.
      last.steps =
          read->needs.empty() ? concat(last.steps, "; ", read->steps) : concat(read->steps, "; ", last.steps);
      last.needs.insert(last.needs.end(), read->needs.begin(), read->needs.end());
    } else if (last.is_read && !said.has("can be activated this turn")) {
      last.reading.read.not_understood = printed;
      last.reading.read.may_help = true;
      last.is_read = false;
    } else if (said.helps() && !last.is_read) {
      last.reading.read.not_understood = last.reading.read.text;
      last.reading.read.may_help = true;
    }
  }

  /// Returns whether it was a sentence that says how often effects may be used.
  bool read_limit(const bearing& said) {
    if (!said.starts_with("you can only") || !said.has("per turn")) return false;
    const bool is_shared = said.has("1 ~ effect|1 of the following|1 of these"),
               is_for_later = said.has("following"), is_for_activation = said.has("activate 1 ~");
    const bool is_for_summon = said.has("special summon ~");
    if (!is_shared && !is_for_later && !is_for_activation && !is_for_summon &&
        !said.has("this effect|each effect|the effect|each of the preceding|the previous effect"))
      return false;
    if (is_for_later) tag_of_later_effects_ = own_name_;
    if (is_for_summon && !said.has("this way"))
      parts_.push_back(
          {{{.text = "It is Special Summoned once a turn.", .steps = "rule CARD summoned-once"}}});
    shares_one_use_ = shares_one_use_ || is_shared;
    activation_tag_ = is_for_activation ? own_name_ : activation_tag_;
    for (std::size_t i = 0; i < parts_.size() && !is_for_later && !is_for_activation; ++i)
      if (is_for_summon ? parts_[i].is_own_summon : i + 1 == parts_.size() || !said.has("this effect"))
        parts_[i].tag = concat(own_name_, ' ', i + 1);
    return true;
  }

  /// Returns whether it says no more than how the monster may not be summoned.
  bool read_summon_limit(const std::string& printed, const bearing& said) {
    if (!is_monster_ || said.has("colon")) return false;
    const bool needs_special =
        said.has(
            "cannot be normal summoned|cannot be normal summoned-set|requires|to normal summon this card") &&
        !said.has("you can");
    const bool is_barred =
        said.starts_with("must") || said.has("cannot be special summoned|can only be special summoned");
    if (!needs_special && !is_barred) return false;
    parts_.push_back(
        {{{.text = printed,
           .steps = concat(needs_special || said.starts_with("must") ? "rule CARD no-normal-summon; " : "",
                           is_barred ? "rule CARD no-special-summon" : "")}}});
    return !said.has("by") || !said.has("your hand|your gy");
  }

  [[nodiscard]] std::string activation(const std::string& tag, const std::string& test,
                                       const std::string& steps) const {
    const std::string name = shares_one_use_ && !steps.empty() ? own_name_
                             : !activation_tag_.empty()        ? activation_tag_
                                                               : tag;
    const std::string limits = concat(name.empty() ? "" : " once " + spell(name), test);
    // A Trap is set first. The counter only shows that turning it face up is a move with some point.
    if (!card_->is_in("trap"))
      return concat("card CARD to ", stays_ ? "board" : "\"discard, afterwards\"", limits, " { ", steps,
                    " }");
    return concat("card CARD to \"board, set\" { }\naction CARD costs \"{flip}\"", limits, " { ", steps,
                  stays_ ? "; gain counters" : "; move all from this to \"discard, as a cost\"", " }");
  }

  [[nodiscard]] text_reading finished(const part& made, std::size_t index) const {
    text_reading done = made.reading;
    if (!made.is_read) return done;
    const std::string test = made.needs.empty() ? "" : " if " + join(made.needs, " and ");
    const bool is_set_off = made.occasion.starts_with("on "),
               has_cost = made.steps.find("PAID") != std::string::npos;
    const bool may_do_nothing = made.is_activation
                                    ? made.is_optional
                                    : (is_set_off || made.occasion.starts_with("costs")) && !has_cost;
    std::string tag = shares_one_use_ ? own_name_ : made.tag;
    if (tag.empty() && !made.zones.empty() &&
        (made.is_once_each || made.steps.find("MOVE") == std::string::npos))
      tag = concat(own_name_, ' ', index + 1);
    const auto steps_from = [&](const std::string& zone) {
      return reworded(made.steps,
                      {{"KEPT; PAID", ""},
                       {"PAID", "if not done { forfeit }"},
                       {"AS-WELL", is_set_off && !made.is_optional ? "" : "if not done { forfeit }"},
                       {"REQUIRED", may_do_nothing ? "" : "if not done { forfeit }"},
                       {"MOVE", zone.empty() ? "move all from this to"
                                             : concat("choose exactly 1 SELF from ", zone, " to")}});
    };
    const std::string limits = concat(tag.empty() ? "" : " once " + spell(tag), test);
    if (made.is_activation)
      done.read.steps = activation(
          tag, test, made.is_optional ? concat("either { ", steps_from(""), " } or { }") : steps_from(""));
    else if (is_set_off)
      for (const std::string_view event : split(made.occasion, "|"))
        done.read.steps += concat("action CARD ", event, made.is_optional ? " optional" : "", limits, " { ",
                                  steps_from(made.zones.empty() ? "" : made.zones.front()), " }\n");
    else if (made.zones.empty())
      done.read.steps = concat("action CARD ", made.occasion, limits, " { ", steps_from(""), " }");
    else
      for (const std::string& zone : made.zones)
        done.read.steps +=
            concat("action CARD from ", zone, " to ", zone, limits, " { ", steps_from(zone), " }\n");
    return done;
  }

  const card_facts* card_;
  std::string name_, own_name_;
  bool is_monster_, stays_;
  std::vector<part> parts_;
  std::string tag_of_later_effects_, activation_tag_;
  bool has_activation_ = false, shares_one_use_ = false;
  bool is_inert_ = false; // a Gemini has its effects only after a second summon
};

} // namespace exodds::deck::detail::ygo
