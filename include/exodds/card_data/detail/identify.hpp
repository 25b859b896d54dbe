#pragma once

#include <exodds/card_data/detail/card_finder.hpp>
#include <exodds/deck/effects.hpp>
#include <exodds/deck/knowledge.hpp>

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::card_data::detail {

struct identified {
  deck::card_knowledge known;
  /// For each mention: a passcode's name, or with its printing if the name's printings must be told apart.
  std::vector<std::string> names = {};
};

/// A second printing under one name makes the facts in which they differ unsure.
inline void add_printing(std::vector<card_facts>& all, card_facts facts, bool may_differ,
                         const text::folding& fold) {
  const auto named = std::find_if(all.begin(), all.end(),
                                  [&](const card_facts& one) { return fold(one.name) == fold(facts.name); });
  if (named == all.end()) return all.push_back(std::move(facts));
  if (!may_differ) return;
  named->is_complete = named->is_complete && facts.is_complete;
  named->other_printings.push_back(std::move(facts));
}

inline needed_facts needed_for(const look_up_setup& setup, card_game game, const std::set<std::string>& keys,
                               const text::folding& fold) {
  needed_facts needed{setup.uses + " basic", setup.plays_effects};
  for (const deck::card_effect& entry :
       setup.plays_effects ? built_in_effects(game) : std::vector<deck::card_effect>()) {
    const std::string key = deck::card_key(entry.card, fold);
    if (!keys.contains(key)) continue;
    needed.text += ' ' + entry.text;
    needed.abilities.insert({key, text::fold(entry.ability)});
  }
  needed.text = text::fold(needed.text);
  return needed;
}

inline identified identify(const std::vector<mention>& mentions, const std::vector<source>& sources,
                           const look_up_setup& setup, const text::folding& fold,
                           std::vector<std::string>& warnings) {
  const auto key_of = [&](std::string_view name) { return deck::card_key(name, fold); };
  std::set<std::string> keys;
  for (const mention& one : mentions) keys.insert({key_of(one.name), key_of(without_printing(one))});
  catalog_reader reader(setup, keys, fold);
  for (const source& one : sources) reader.read_source(one);
  const catalog known = std::move(reader).finish(warnings);
  if (!known.game) return {{setup.game}};
  identified result{{known.game, {}, true}};
  for (const mention& one : mentions) result.names.push_back(one.name);
  const card_finder finder(known, needed_for(setup, *known.game, keys, fold), fold, warnings);
  if (setup.card_used) finder.report_used(mentions, setup.card_used);

  std::vector<const printing*> found;
  found.reserve(mentions.size());
  for (const mention& one : mentions) found.push_back(finder.find(one));
  for (std::size_t i = 0; i < mentions.size(); ++i) {
    std::string& name = result.names[i];
    if (found[i] == nullptr) {
      result.known.lacking.push_back(name);
      continue;
    }
    bool is_told_apart = false;
    for (std::size_t other = 0; other < mentions.size() && known.game == card_game::pokemon; ++other)
      is_told_apart =
          is_told_apart || (found[other] != nullptr && key_of(mentions[other].name) == key_of(name) &&
                            finder.are_told_apart(found[i]->facts, found[other]->facts));
    if (key_of(name) != key_of(found[i]->facts.name) &&
        key_of(without_printing(mentions[i])) == key_of(found[i]->facts.name))
      name = without_printing(mentions[i]);
    if (is_told_apart) name += ' ' + label_of(*found[i]);
    if (known.game == card_game::yugioh) name = found[i]->facts.name;
    for (card_facts& possible : finder.possible_facts(mentions[i], name))
      add_printing(result.known.facts, std::move(possible), known.game == card_game::pokemon, fold);
  }
  return result;
}

} // namespace exodds::card_data::detail
