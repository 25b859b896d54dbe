#pragma once

#include <exodds/deck/detail/engine.hpp>

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck {

/// A shuffled deck and what happens to it. Never changed: `then` returns a longer scenario.
class scenario {
public:
  /// Throws `bad_input` for an unknown name, or a pile that is read before any step fills it.
  explicit scenario(decklist cards, steps played = {}) : deck_(std::move(cards)), steps_(std::move(played)) {
    if (deck_.size() == 0) throw bad_input("the deck has no cards");
    std::int64_t length = 0;
    for (const step& one : steps_) length += one.node().length;
    detail::require_range("the number of steps", length, 0, detail::most_steps);
    const detail::program checked(deck_, steps_);
  }

  /// Starts in mid-game: these cards are known to be in those zones, and the rest are the shuffled deck.
  static scenario from_known(const decklist& cards,
                             const std::vector<std::pair<std::string, std::vector<card>>>& zones) {
    steps placed;
    std::vector<card> left = cards.cards();
    for (const auto& [zone, known] : zones) {
      for (const card& entry : known) {
        placed.push_back(move(entry.copies, entry.name, {"deck", zone}));
        int wanted = entry.copies;
        for (const std::size_t place : cards.members(entry.name)) {
          const int taken = (std::min)(wanted, left[place].copies);
          left[place].copies -= taken;
          wanted -= taken;
        }
        if (wanted != 0)
          throw bad_input(detail::concat("the deck has too few of ", detail::quote(entry.name), " to put ",
                                         entry.copies, " in ", zone));
      }
    }
    return scenario(cards, placed);
  }

  [[nodiscard]] scenario then(const steps& more) const {
    steps all = steps_;
    all.insert(all.end(), more.begin(), more.end());
    return scenario(deck_, std::move(all));
  }

  [[nodiscard]] scenario then(const step& next) const { return then(steps{next}); }

  [[nodiscard]] const decklist& cards() const { return deck_; }

  /// The steps, in the step language.
  friend std::string to_string(const scenario& shown) { return to_string(shown.steps_); }

  /// Throws `impossible` if `given` can never hold.
  template <std::same_as<condition> Asked = condition>
  [[nodiscard]] rational chance(const Asked& asked, const std::optional<condition>& given = std::nullopt,
                                const budget& limits = {}) const {
    return holds(asked, given, limits).probability(true);
  }

  /// The same as a distribution, to mix with other scenarios through `and_then` or `mixture`.
  template <std::same_as<condition> Asked = condition>
  [[nodiscard]] distribution<bool> holds(const Asked& asked,
                                         const std::optional<condition>& given = std::nullopt,
                                         const budget& limits = {}) const {
    detail::program compiled(deck_, steps_);
    const detail::compiled_test test = compiled.compile(asked);
    const auto bind = [&](const detail::partition& blocks) {
      return [bound = detail::bound_test(test, blocks)](const detail::position& now) {
        return bound.holds(now);
      };
    };
    return measure<bool>(compiled, test.readings, given, bind, limits);
  }

  template <std::same_as<count> Asked = count>
  [[nodiscard]] distribution<int> counts(const Asked& asked,
                                         const std::optional<condition>& given = std::nullopt,
                                         const budget& limits = {}) const {
    detail::program compiled(deck_, steps_);
    const detail::reading read = compiled.compile(asked);
    const auto bind = [&](const detail::partition& blocks) {
      return [&read, bound = detail::blocks_of(read.cards, blocks)](const detail::position& now) {
        return now.count(read.zone, bound);
      };
    };
    return measure<int>(compiled, {read}, given, bind, limits);
  }

private:
  template <class T, class Bind>
  distribution<T> measure(detail::program& compiled, std::vector<detail::reading> readings,
                          const std::optional<condition>& given, Bind bind, const budget& limits) const {
    const detail::compiled_test premise = given ? compiled.compile(*given) : detail::compiled_test{};
    readings.insert(readings.end(), premise.readings.begin(), premise.readings.end());
    detail::engine engine(deck_, limits);
    const detail::state_table states = engine.run(compiled, readings);
    const auto value_of = bind(engine.blocks());
    const detail::bound_test counted(premise, engine.blocks());
    detail::tally<T> results(states.total(), engine.usage());
    detail::position now(states.shape());
    for (std::size_t i = 0; i < states.size(); ++i) {
      now.load(states.state(i));
      engine.usage().spend(20 + 10 * readings.size());
      if (!given || counted.holds(now)) detail::add(results[value_of(now)], states.weight(i));
    }
    detail::sorted_weights<T> kept = results.sorted();
    if (kept.outcomes.empty())
      throw impossible(
          detail::concat("the given condition ", detail::quote(detail::show(given)), " can never hold"));
    kept.total = kept.weights.sum(0, kept.outcomes.size());
    return distribution<T>(std::move(kept));
  }

  decklist deck_;
  steps steps_;
};

} // namespace exodds::deck
