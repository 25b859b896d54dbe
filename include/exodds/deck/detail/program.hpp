#pragma once

// Steps with their names resolved, and with a note at each of what the rest of the scenario can still
// observe. The engine forgets everything else, which is what keeps its tables small.

#include <exodds/deck/decklist.hpp>
#include <exodds/deck/step.hpp>

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

namespace exodds::deck::detail {

using card_order = std::vector<std::size_t>;

/// A label for each card name. Cards with one label are not told apart.
using partition = std::vector<std::size_t>;

inline partition refined(const partition& a, const partition& b) {
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> labels;
  partition both(a.size());
  for (std::size_t i = 0; i < a.size(); ++i)
    both[i] = labels.try_emplace({a[i], b[i]}, labels.size()).first->second;
  return both;
}

/// Zones are rows of a state. The pool holds unseen cards whose zone is not yet decided.
inline constexpr std::size_t pool_row = 0, deck_row = 1, hand_row = 2, first_pile_row = 3,
                             bottom_row = SIZE_MAX;

struct reading {
  card_order cards;
  std::size_t zone;
};

struct test_node {
  const condition_node* source;
  std::vector<std::size_t> readings;
  std::vector<test_node> parts;
};

struct compiled_test {
  std::vector<reading> readings;
  test_node root;
};

/// What can still be observed from some point on.
struct outlook {
  partition classes;
  std::vector<bool> zones_read;
  std::int64_t draws = 0;   ///< The most cards still to come off the top.
  bool sees_bottom = false; ///< By a shuffle or a count, however few are drawn.
};

struct action {
  const step_node* source;
  std::size_t from, to;
  std::vector<card_order> orders;
  std::optional<compiled_test> test;
  std::vector<action> body, otherwise;
  partition needs = {}; ///< What this action and those inside it tell apart.
  outlook before = {}, after = {};
};

/// Compiles steps in order, so that a pile must be filled before it is read. The steps must outlive it.
class program {
public:
  program(const decklist& cards, const steps& all) : deck_(&cards), actions_(compile(all)) {}

  [[nodiscard]] const std::vector<action>& actions() const { return actions_; }
  [[nodiscard]] std::size_t zones() const { return zone_names_.size(); }
  [[nodiscard]] std::size_t bottom_layers() const { return layers_of(actions_); }

  compiled_test compile(const condition& source) {
    compiled_test made;
    made.root = compile(source.node(), made.readings);
    return made;
  }

  reading compile(const count& source) { return {deck_->members(source.group), zone_read(source.zone)}; }

  /// Fills in every action's outlook, given what is read at the end. Returns the outlook at the end.
  outlook look_ahead(const std::vector<reading>& at_end) {
    outlook last{partition(deck_->cards().size()), std::vector<bool>(zones())};
    partition unused = last.classes;
    for (const reading& read : at_end) note(read, last, unused);
    look_ahead(actions_, last, unused);
    return last;
  }

private:
  using kind = step_node::kind;

  std::size_t zone_read(std::string_view name) const {
    const std::string key = fold(name);
    if (key == "bottom") return bottom_row;
    const auto found = std::find(zone_names_.begin() + 1, zone_names_.end(), key);
    if (found != zone_names_.end()) return static_cast<std::size_t>(found - zone_names_.begin());
    const std::vector<std::string> known(zone_names_.begin() + 1, zone_names_.end());
    throw bad_input(concat("no step before this fills the pile; ", unknown_name("zone", name, known).what()));
  }

  std::size_t zone_filled(std::string_view name) {
    const std::string key = fold(name);
    if (key != "bottom" && std::find(zone_names_.begin(), zone_names_.end(), key) == zone_names_.end())
      zone_names_.push_back(key);
    return zone_read(name);
  }

  [[nodiscard]] card_order in_order(const std::vector<std::string>& groups) const {
    card_order order;
    std::vector<bool> seen(deck_->cards().size());
    for (const std::string& group : groups) {
      for (const std::size_t card : deck_->members(group)) {
        if (!seen[card]) order.push_back(card);
        seen[card] = true;
      }
    }
    return order;
  }

  test_node compile(const condition_node& source, std::vector<reading>& readings) {
    test_node made{&source, {}, {}};
    for (const count& counted : source.counts) {
      made.readings.push_back(readings.size());
      readings.push_back(compile(counted));
    }
    // "a or b or c" asks only about their union, so those cards need not be told apart.
    std::map<std::size_t, std::size_t> unions;
    for (const auto& part : source.parts) {
      const bool joins = source.form == condition_node::kind::any &&
                         part->form == condition_node::kind::range && part->low == 1 &&
                         part->high >= no_bound;
      if (joins) {
        const reading read = compile(part->counts.front());
        if (const auto [found, fresh] = unions.try_emplace(read.zone, readings.size()); !fresh) {
          card_order& cards = readings[found->second].cards;
          cards.insert(cards.end(), read.cards.begin(), read.cards.end());
          continue;
        }
      }
      made.parts.push_back(compile(*part, readings));
    }
    return made;
  }

  std::vector<action> compile(const steps& all) {
    std::vector<action> made;
    for (const step& one : all) {
      const step_node& source = one.node();
      if (source.form == kind::repeat) {
        const std::vector<action> once = compile(source.body);
        for (int i = 0; i < source.count; ++i) made.insert(made.end(), once.begin(), once.end());
        continue;
      }
      if (source.is_opening && source.count > deck_->size())
        throw bad_input(
            concat("the opening draw is ", source.count, " cards, but the deck has ", deck_->size()));
      action next{&source, zone_read(source.path.from), zone_filled(source.path.to), {}, {}, {}, {}};
      if (source.form == kind::move_chosen)
        for (const std::string& group : source.wanted.groups) next.orders.push_back(in_order({group}));
      else if (!source.wanted.groups.empty())
        next.orders.push_back(in_order(source.wanted.groups));
      if (source.test) next.test = compile(*source.test);
      next.body = compile(source.body);
      next.otherwise = compile(source.otherwise);
      made.push_back(std::move(next));
    }
    return made;
  }

  static std::size_t layers_of(const std::vector<action>& all) {
    std::size_t layers = 0;
    for (const action& one : all)
      layers += one.to == bottom_row ? 1 : (std::max)(layers_of(one.body), layers_of(one.otherwise));
    return layers;
  }

  static void tell_apart(const partition& labels, outlook& ahead, partition& needs) {
    ahead.classes = refined(ahead.classes, labels);
    needs = refined(needs, labels);
  }

  static void note_zone(std::size_t zone, outlook& ahead) {
    ahead.zones_read[zone == bottom_row ? deck_row : zone] = true;
    ahead.sees_bottom = ahead.sees_bottom || zone == deck_row || zone == bottom_row;
  }

  static void note(const reading& read, outlook& ahead, partition& needs) {
    partition inside(needs.size());
    for (const std::size_t card : read.cards) inside[card] = 1;
    tell_apart(inside, ahead, needs);
    note_zone(read.zone, ahead);
  }

  /// An order of preference matters only where neighbours in it can be told apart later.
  static void note_order(const card_order& order, outlook& ahead, partition& needs) {
    partition runs(needs.size());
    for (std::size_t i = 0, run = 0; i < order.size(); ++i)
      runs[order[i]] = i > 0 && ahead.classes[order[i]] == ahead.classes[order[i - 1]] ? run : ++run;
    tell_apart(runs, ahead, needs);
  }

  static void note_branches(action& one, outlook& ahead) {
    const outlook other = look_ahead(one.otherwise, ahead, one.needs);
    ahead = look_ahead(one.body, ahead, one.needs);
    ahead.classes = refined(ahead.classes, other.classes);
    for (std::size_t zone = 0; zone < other.zones_read.size(); ++zone)
      if (other.zones_read[zone]) ahead.zones_read[zone] = true;
    ahead.draws = (std::max)(ahead.draws, other.draws);
    ahead.sees_bottom = ahead.sees_bottom || other.sees_bottom;
  }

  static outlook look_ahead(std::vector<action>& all, outlook ahead, partition& needs) {
    for (auto one = all.rbegin(); one != all.rend(); ++one) {
      const kind form = one->source->form;
      one->after = ahead;
      one->needs = partition(needs.size());
      if (form == kind::branch) {
        note_branches(*one, ahead);
      } else if (form == kind::draw) {
        ahead.zones_read[deck_row] = true;
        ahead.draws += one->source->count;
      } else {
        note_zone(one->from, ahead);
        ahead.sees_bottom = ahead.sees_bottom || one->to == deck_row;
      }
      for (const card_order& order : one->orders) note({order, one->from}, ahead, one->needs);
      if (form != kind::move_all)
        for (auto order = one->orders.rbegin(); order != one->orders.rend(); ++order)
          note_order(*order, ahead, one->needs);
      if (one->test)
        for (const reading& read : one->test->readings) note(read, ahead, one->needs);
      one->before = ahead;
      needs = refined(needs, one->needs);
    }
    return ahead;
  }

  const decklist* deck_;
  std::vector<std::string> zone_names_{"", "deck", "hand"};
  std::vector<action> actions_;
};

} // namespace exodds::deck::detail
