// All 133,784,560 seven-card hands, without listing them.

#include "poker.hpp"
#include "check.hpp"

#include <exodds/counting.hpp>

namespace {

void seven_cards() {
  std::vector<exodds::integer> hands;
  for (const auto& [category, ways] : exodds::deal(poker::deck(), 7).evaluate(poker::best_category{}))
    hands.push_back(ways);
  const std::vector<exodds::integer> published{23294460, 58627800, 31433400, 6461620, 6180020,
                                               4047644,  3473184,  224848,   41584};
  check(hands == published, "all nine categories match the published counts");
}

} // namespace

int main() { return run_example(seven_cards); }
