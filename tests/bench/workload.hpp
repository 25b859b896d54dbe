#pragma once

#include <exodds/core/rational.hpp>

#include <functional>
#include <string>
#include <vector>

namespace bench {

/// A whole computation from nothing, ending in one number that shows that it was done.
struct workload {
  std::string name;
  std::function<exodds::rational()> run;
};

std::vector<workload> engine_workloads();
std::vector<workload> everyday_workloads();
std::vector<workload> video_game_workloads();
std::vector<workload> cliff_workloads();
std::vector<workload> game_workloads();
std::vector<workload> best_play_workloads();
std::vector<workload> real_deck_workloads();
std::vector<workload> dice_text_workloads();
std::vector<workload> betting_workloads();
std::vector<workload> flint_workloads();

} // namespace bench
