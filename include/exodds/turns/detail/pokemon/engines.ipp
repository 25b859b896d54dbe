#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/play/detail/estimate/narrator.hpp>
#include <exodds/play/detail/exact/exact_guide.hpp>
#include <exodds/turns/detail/pokemon/compiler.hpp>
#include <exodds/turns/detail/pokemon/engines.hpp>
#include <exodds/turns/detail/pokemon/game.hpp>

#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace exodds::deck::detail::ptcg {

class engines final : public whole_turns {
public:
  explicit engines(game_plan plan) : plan_(std::move(plan)) {}

  void require_sound(const decklist& cards, const step_list& played) const override {
    (void)book_compiler(cards, plan_, played, count{"any"}, all_cards(cards),
                        work_meter({}, "reading the steps"))
        .compile();
  }

  [[nodiscard]] play_guide<rational> solve(const play_request& request, std::size_t decisions,
                                           const budget& limits) const override {
    const work_meter meter = best_play_meter(limits);
    const rule_book named = by_name(request, meter), merged = by_class(request, named, meter);
    return detail::solve(game(merged), game(named), decisions, meter);
  }

  [[nodiscard]] play_guide<estimate> guide(const play_request& request, std::size_t decisions,
                                           const sampling& setup, const budget& limits) const override {
    const work_meter meter = estimate_meter(setup, request.cards.size(), limits);
    const rule_book book = by_class(request, by_name(request, meter), meter);
    return guide_to(estimator<game>(game(book), {{request.cards.counts()}, setup}, meter), decisions);
  }

  [[nodiscard]] std::vector<compared_estimate> compare(const play_request& request,
                                                       const std::vector<std::vector<int>>& decks,
                                                       const sampling& setup, const budget& limits,
                                                       const game_report& report) const override {
    const work_meter meter = estimate_meter(setup, request.cards.size(), limits);
    const rule_book book = by_class(request, by_name(request, meter), meter);
    return estimator<game>(game(book), {decks, setup}, meter).compare(report);
  }

private:
  [[nodiscard]] rule_book compile(const play_request& request, const partition& kind_of,
                                  const work_meter& meter) const {
    return book_compiler(request.cards, plan_, request.played, goal_of(request.asked), kind_of, meter)
        .compile();
  }

  [[nodiscard]] rule_book by_name(const play_request& request, const work_meter& meter) const {
    return compile(request, all_cards(request.cards), meter);
  }

  [[nodiscard]] rule_book by_class(const play_request& request, const rule_book& named,
                                   const work_meter& meter) const {
    return compile(request, kinds_in(named.code, meter), meter);
  }

  game_plan plan_;
};

EXODDS_INLINE std::shared_ptr<const whole_turns> engines_for(game_plan plan) {
  return std::make_shared<const engines>(std::move(plan));
}

} // namespace exodds::deck::detail::ptcg
