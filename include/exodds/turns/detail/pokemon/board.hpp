#pragma once

// How Pokémon come into play and evolve, as plain steps.
//
// `board` holds each Pokémon's top card, and `beneath` the cards that it evolved from. Marks say the rest:
// `ready` for those that may evolve this turn, `used` for those whose Ability is spent, and `active`. The
// Active is told from the Bench only if something asks, since that doubles the ways to evolve. Then `ready`
// marks the Bench alone, and `ready active` the Active.

#include <exodds/turns/detail/chosen_effects.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

inline constexpr int board_size = 6;

/// A destination such as "bench, at once".
struct board_place {
  bool on_bench, on_active;
  bool skips_stage = false, at_once = false, twice = false;

  static std::optional<board_place> named(std::string_view zone) {
    const std::vector<std::string_view> words = split_nonempty(zone, ",");
    if (words.empty() || (words[0] != "board" && words[0] != "bench" && words[0] != "active"))
      return std::nullopt;
    board_place place{words[0] != "active", words[0] != "bench"};
    const std::vector<std::string> ways{"skipping a stage", "at once", "twice"};
    for (std::size_t i = 1; i < words.size(); ++i) {
      const std::size_t way = find_name("way to evolve", words[i], ways);
      (way == 0 ? place.skips_stage : way == 1 ? place.at_once : place.twice) = true;
    }
    return place;
  }
};

class pokemon_board {
public:
  pokemon_board(known_cards& cards, const chosen_effects& effects, bool tells_active)
      : cards_(&cards), effects_(&effects), tells_active_(tells_active) {
    for (const std::size_t card : cards.members("evolution"))
      for (const bool skips : {false, true})
        for (const std::size_t base : bases_of(card, skips))
          if (std::find(bases_.begin(), bases_.end(), base) == bases_.end()) bases_.push_back(base);
    bases_group_ = cards.define("Pokémon that can evolve", bases_);
  }

  /// The cards in the deck that it can be put on.
  [[nodiscard]] card_order bases_of(std::size_t card, bool skips_stage) const {
    const std::vector<std::string>& line = cards_->facts(card).evolves_from;
    const std::size_t stage = skips_stage ? 1 : 0;
    if (stage >= line.size()) return {};
    card_order bases = cards_->printings_of(line[stage]);
    // Rainbow DNA changes the rules of evolving, which no step can say.
    if (line[stage] == "Eevee" && cards_->is(card, "ex"))
      for (const std::size_t base : cards_->printings_of("Eevee ex"))
        if (effects_->rule_of(base) != nullptr) bases.push_back(base);
    return bases;
  }

  [[nodiscard]] steps choose_active() const {
    steps chosen{choose_exactly(1, "basic", {"hand", "board"})};
    if (tells_active_) chosen.push_back(mark(most_cards, "any", {"board", "active"}));
    return chosen;
  }

  /// Marks each Pokémon in play that has an evolution.
  [[nodiscard]] steps mark_bases(const std::string& marks) const {
    if (bases_.empty()) return {};
    steps marked{mark(most_cards, bases_group_, {"board", marks})};
    if (!tells_active_) return marked;
    for (const std::size_t base : bases_)
      marked.push_back(when(has(name(base), "active"), {mark(-1, name(base), {"board", marks})}));
    marked.push_back(mark(most_cards, bases_group_, {"active", marks + " active"}));
    return marked;
  }

  /// The ways to evolve into a card that has just been put on the board.
  [[nodiscard]] std::vector<guarded_block> ways_onto_board(std::size_t card) const {
    return ways(card, {true, true}, [&](std::size_t base, const spot& at) { return cover(base, card, at); });
  }

  /// An effect, with the rules of the board written out.
  [[nodiscard]] steps spelled_out(const step_list& effect) const {
    return rewritten(effect, [&](const step_form& form) -> std::optional<steps> {
      if (const auto place = board_place::named(destination_of(form)))
        return put_in_play(as_choice(form), *place);
      return taken_from_play(form);
    });
  }

  /// An effect that starts by putting a card in play can be used only where there is a place for one.
  [[nodiscard]] maybe_condition needs_of(const step_list& effect) const {
    const auto* first = effect.empty() ? nullptr : std::get_if<choose_step>(&effect.front()->form);
    const auto place = first == nullptr ? std::nullopt : board_place::named(fold(first->path.to));
    if (!place) return std::nullopt;
    if (members(*first, "evolution").empty()) return count{"any", "board"} < board_size;
    if (!members(*first, "basic").empty()) return std::nullopt;
    if (!place->at_once) return any_guard(evolutions(*first, *place));
    return both(has(bases_group_, "board"),
                first->path.from == "hand" ? maybe_condition(has(first->group)) : std::nullopt);
  }

private:
  /// The Pokémon that may evolve, on the Bench or in the Active Spot.
  struct spot {
    std::string marks;
    bool is_active;
  };

  [[nodiscard]] const std::string& name(std::size_t card) const { return cards_->name(card); }

  [[nodiscard]] card_order members(const choose_step& form, const std::string& group) const {
    cards_->require(form.group);
    card_order found = cards_->members(form.group);
    std::erase_if(found, [&](std::size_t card) { return !cards_->is(card, group); });
    return found;
  }

  [[nodiscard]] std::vector<guarded_block>
  ways(std::size_t card, const board_place& place,
       const std::function<steps(std::size_t, const spot&)>& evolve) const {
    const std::string marks = place.at_once ? "able" : "ready";
    std::vector<spot> spots;
    if (place.on_bench) spots.push_back({marks, false});
    if (place.on_active && tells_active_) spots.push_back({marks + " active", true});
    std::vector<guarded_block> found;
    for (const std::size_t base : bases_of(card, place.skips_stage))
      for (const spot& at : spots)
        found.push_back(
            {has(name(base), at.marks), evolve(base, at),
             concat("evolve ", at.is_active ? "the Active " : "", name(base), " into ", name(card))});
    return found;
  }

  /// What becomes of `base` when `card`, which is on the board already, is put on it.
  [[nodiscard]] steps cover(std::size_t base, std::size_t card, const spot& at) const {
    const auto unmark = [&](const std::string& marks, int change = -1) {
      return mark(change, name(base), {"board", marks});
    };
    steps covered{move(1, name(base), {"board", "beneath"})};
    if (!at.marks.empty()) covered.push_back(unmark(at.marks));
    // Of several, one that came into play this turn is the best to evolve at once.
    if (at.marks.starts_with("able"))
      covered.push_back(unmark(at.is_active ? "ready active" : "ready", tells_active_ ? -1 : 0));
    if (effects_->has_action(base)) covered.push_back(unmark("used"));
    if (at.is_active) append(covered, {unmark("active"), mark(1, name(card), {"board", "active"})});
    return covered;
  }

  [[nodiscard]] steps evolve_from(const std::string& zone, std::size_t base, std::size_t card, const spot& at,
                                  bool twice) const {
    steps evolved{move_all({"arriving", "board"})};
    append(evolved, cover(base, card, at));
    const card_rule* rule = effects_->rule_of(card);
    if (zone == "hand" && rule != nullptr && fold(rule->form.path.to) == "board" && !is_in_ability_) {
      is_in_ability_ = true;
      append(evolved, {when(rule->test().value_or(always()), spelled_out(rule->form.blocks[0]))});
      is_in_ability_ = false;
    }
    std::vector<guarded_block> further;
    for (const std::size_t next : twice ? cards_->members("evolution") : card_order{})
      if (const card_order bases = bases_of(next, false);
          std::find(bases.begin(), bases.end(), card) != bases.end())
        further.push_back(
            {always(), evolve_from(zone, card, next, {"", at.is_active}, false), "go on to " + name(next)});
    append(evolved, one_or_none(further));
    return {move(1, name(card), {zone, "arriving"}), when(has("any", "arriving"), evolved)};
  }

  static steps one_or_none(std::vector<guarded_block> options) {
    if (!options.empty()) options.push_back({always(), {}, "evolve no more"});
    return one_of(options);
  }

  [[nodiscard]] std::vector<guarded_block> evolutions(const choose_step& form,
                                                      const board_place& place) const {
    const std::string zone = fold(form.path.from);
    std::vector<guarded_block> all;
    for (const std::size_t card : members(form, "evolution")) {
      const auto evolve = [&](std::size_t base, const spot& at) {
        return evolve_from(zone, base, card, at, place.twice);
      };
      for (guarded_block& way : ways(card, place, evolve)) {
        if (zone != "deck") way.guard = has(name(card), zone) && way.guard;
        all.push_back(std::move(way));
      }
    }
    return all;
  }

  [[nodiscard]] steps put_in_play(const choose_step& form, const board_place& place) const {
    const card_order basics = members(form, "basic");
    const std::vector<guarded_block> options = evolutions(form, place);
    if (members(form, "any").size() != members(form, "pokemon").size() ||
        (!basics.empty() && !place.on_bench))
      throw bad_input(
          concat(quote(form.group), " has cards that cannot go", write_destination(form.path.to)));
    if (options.empty()) return bench(form, basics);
    const steps one = form.is_exact ? one_of(options) : one_or_none(options);
    steps evolving = place.at_once ? mark_bases("able") : steps{};
    evolving.push_back(repeat((std::min)(form.cards, board_size), one));
    if (place.at_once) evolving.push_back(mark(-most_cards, "any", {"board", "able"}));
    if (place.at_once && tells_active_)
      evolving.push_back(mark(-most_cards, "any", {"board", "able active"}));
    return basics.empty() ? evolving : steps{either({bench(form, basics), evolving})};
  }

  /// As many as there is room for.
  [[nodiscard]] steps bench(choose_step form, const card_order& basics) const {
    if (basics.size() != members(form, "any").size())
      form.group = cards_->define("Basics of " + form.group, basics);
    form.path.to = "board";
    steps fewer;
    const int most = (std::min)(form.cards, board_size - 1);
    for (form.cards = 1; form.cards <= most; ++form.cards)
      fewer = {when(count{"any", "board"} <= board_size - form.cards, {step(form)}, fewer)};
    return fewer;
  }

  /// A Pokémon that leaves takes its marks along.
  [[nodiscard]] std::optional<steps> taken_from_play(const step_form& any_form) const {
    const auto take = [&]<class Form>(const Form& form) -> std::optional<steps> {
      if constexpr (requires { form.path; }) {
        if (fold(form.path.from) != "board") return std::nullopt;
        Form leaving = form;
        leaving.path.to = "leaving";
        steps taken{step(leaving)};
        for (const std::size_t card : cards_->members("pokemon"))
          if (effects_->has_action(card))
            taken.push_back(
                when(has(this->name(card), "leaving"), {mark(-1, this->name(card), {"board", "used"})}));
        taken.push_back(mark(0, bases_group_, {"board", "ready"}));
        if (tells_active_)
          append(taken, {mark(0, "pokemon", {"board", "active"}),
                         mark(0, bases_group_, {"active", "ready active"})});
        taken.push_back(move_all({"leaving", form.path.to}));
        return taken;
      }
      return std::nullopt;
    };
    return std::visit(take, any_form);
  }

  known_cards* cards_;
  const chosen_effects* effects_;
  bool tells_active_;
  card_order bases_;
  std::string bases_group_;
  mutable bool is_in_ability_ =
      false; // an Ability that evolves sets off no other, or its steps might never end
};

} // namespace exodds::deck::detail
