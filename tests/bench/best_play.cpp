#include "workload.hpp"

#include "../deck/best_play_cases.hpp"

namespace bench {

std::vector<workload> best_play_workloads() {
  namespace deck = exodds::deck;
  std::vector<workload> all{
      {"turn_one_bench_no_look",
       [] { return best_play_cases::stage_two_deck("play", false).chance(deck::has("starter", "bench")); }},
      {"turn_one_by_policy", best_play_cases::turn_one_by_policy},
      {"turn_two_estimated", [] { return deck::in_millionths(best_play_cases::turn_two({100'000}).value); }}};
  for (const best_play_cases::solved_case& one : best_play_cases::all())
    all.push_back({"best_play_" + one.name,
                   [one] { return how_to_play(one.scenario(), deck::parse_question(one.question)).value; }});
  return all;
}

} // namespace bench
