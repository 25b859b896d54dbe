#pragma once

// Effects pick cards by the names in quotes: by a whole name, by a part of one, or by what a card's text
// mentions.

#include <exodds/deck/card_facts.hpp>
#include <exodds/deck/games.hpp>

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck::detail::ygo {

/// Calls `visit(term)` for each name in quotes, and `other(text)` for what lies between them.
template <class Visit, class Other>
void for_each_term(std::string_view text, const Visit& visit, const Other& other) {
  const std::vector<std::string_view> parts = split(text, "\"");
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i % 2 == 0) other(parts[i]);
    if (i % 2 == 1) visit(replace_all(parts[i], "(s)", ""));
  }
}

inline std::vector<std::string> terms_in(std::string_view text) {
  std::vector<std::string> terms;
  for_each_term(
      text, [&](std::string term) { terms.push_back(std::move(term)); }, [](std::string_view /*between*/) {});
  return terms;
}

/// The terms in the bracket that follows some words, as in `(This card is always treated as a "HERO" card.)`.
inline std::vector<std::string> terms_after(std::string_view text, std::string_view words) {
  const std::size_t start = text.find(words);
  if (start == std::string_view::npos) return {};
  return terms_in(text.substr(start, (std::min)(text.find(".)", start), text.find(").", start)) - start));
}

/// Gives each card the groups `named-…`, `is-…` and `mentions-…` for the terms that any of them has.
inline void add_term_groups(std::vector<card_facts>& all) {
  std::set<std::string> terms;
  for (const card_facts& card : all)
    for (std::string& term : terms_in(card.text.rules)) terms.insert(std::move(term));
  for (card_facts& card : all) {
    const std::string& text = card.text.rules;
    std::vector<std::string> names = terms_after(text, "is always treated as");
    for (const std::string& name : terms_after(text, "name is always treated as"))
      card.traits.push_back("is-" + as_plain_word(name));
    names.push_back(card.printed_name.empty() ? card.name : card.printed_name);
    const std::vector<std::string> denied = terms_after(text, "is not treated as");
    // Letter case counts: a "Heroic" card is no "HERO".
    for (const std::string& term : terms)
      if (std::find(denied.begin(), denied.end(), term) == denied.end() &&
          std::any_of(names.begin(), names.end(),
                      [&](const std::string& name) { return name.find(term) != std::string::npos; }))
        card.traits.push_back("named-" + as_plain_word(term));
    // A part of a name is followed by what it describes, and is no mention of a card.
    for (const std::string& term : terms_in(text))
      for (std::size_t at = text.find(concat('"', term, '"')); at != std::string::npos;
           at = text.find(concat('"', term, '"'), at + 1))
        if (const std::string_view next = std::string_view(text).substr(at + term.size() + 2);
            !next.starts_with(" monster") && !next.starts_with(" card") && !next.starts_with(" Spell"))
          card.traits.push_back("mentions-" + as_plain_word(term));
    if (text.find("Cannot be Normal Summoned") != std::string::npos || card.is_in("ritual-monster"))
      card.traits.emplace_back("needs-special-summon");
  }
}

} // namespace exodds::deck::detail::ygo
