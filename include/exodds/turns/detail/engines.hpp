#pragma once

#include <exodds/deck/detail/machine/relevance.hpp>
#include <exodds/deck/detail/tree/whole_turns.hpp>
#include <exodds/play/detail/estimate/estimates_of.hpp>
#include <exodds/play/detail/exact/exact_guide.hpp>

#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// The solver and the estimator for one list's turns. `Compiler` makes the book that a `Game` is played by.
template <playable Game, class Compiler, class Plan>
class engines final : public whole_turns {
public:
  explicit engines(Plan plan) : plan_(std::move(plan)) {}

  void require_sound(const decklist& cards, const step_list& played) const override {
    (void)by_name({cards, played, {count{"any"}}}, work_meter({}, "reading the steps"));
  }

  [[nodiscard]] play_guide<rational> solve(const play_request& request, std::size_t decisions,
                                           const budget& limits) const override {
    const work_meter meter = best_play_meter(limits);
    const auto named = by_name(request, meter), merged = by_class(request, named.code, meter);
    return detail::solve(Game(merged), Game(named), decisions, meter);
  }

  [[nodiscard]] play_guide<estimate> guide(const play_request& request, std::size_t decisions,
                                           const sampling& setup, const budget& limits) const override {
    return guide_to<Game>(*practise(request, {request.cards.counts()}, setup, limits), decisions,
                          request.cards.cards());
  }

  [[nodiscard]] std::shared_ptr<estimator> practise(const play_request& request, const list_counts& decks,
                                                    const sampling& setup,
                                                    const budget& limits) const override {
    const work_meter meter = estimate_meter(setup, request.cards.size(), limits);
    return estimator_for<Game>(for_estimate(request, meter), {decks, setup}, meter);
  }

private:
  [[nodiscard]] auto compile(const play_request& request, const partition& kind_of,
                             const work_meter& meter) const {
    return Compiler(request.cards, plan_, request.played, goal_of(request.asked), kind_of, meter).compile();
  }

  [[nodiscard]] auto by_name(const play_request& request, const work_meter& meter) const {
    partition each_apart(plan_.cards.size());
    std::iota(each_apart.begin(), each_apart.end(), std::size_t{0});
    return compile(request, each_apart, meter);
  }

  [[nodiscard]] auto by_class(const play_request& request, const program& named,
                              const work_meter& meter) const {
    return compile(request, kinds_in(named, meter), meter);
  }

  [[nodiscard]] auto for_estimate(const play_request& request, const work_meter& meter) const {
    auto book = by_class(request, by_name(request, meter).code, meter);
    if constexpr (requires { book.offer_fewer_moves(); }) book.offer_fewer_moves();
    return book;
  }

  Plan plan_;
};

} // namespace exodds::deck::detail
