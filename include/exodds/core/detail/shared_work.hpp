#pragma once

// Jobs of one kernel on several threads. They spend the same in all, however many threads there are.

#include <exodds/core/budget.hpp>

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace exodds::detail {

/// A job's way to the budget. Only the caller's own thread touches the meter, and so reports progress.
class work_tab {
public:
  struct totals {
    std::atomic<std::uint64_t> unpaid = 0;
    std::atomic<bool> has_failed = false;
    bool is_shared = false;
  };
  /// Ends a job because another has failed.
  struct stopped {};

  work_tab(totals& shared, const work_meter& meter, std::size_t worker)
      : shared_(&shared), meter_(&meter), worker_(worker) {}

  /// Below `workers_for`, and the same for no two jobs that run at once.
  [[nodiscard]] std::size_t worker() const { return worker_; }
  void spend(cost work) const;
  /// For work that spends from a meter. What it foresees is not refused until it is spent.
  void with_meter(const std::function<void(const work_meter&)>& work) const;
  /// Until an earlier job has brought `progress` that far.
  void wait_for(const std::atomic<std::size_t>& progress, std::size_t needed) const;

private:
  totals* shared_;
  const work_meter* meter_;
  std::size_t worker_;
};

/// How many threads are worth starting for jobs of about that much work in all. The memory
/// that each needs for itself counts, with the others', as one table.
std::size_t workers_for(std::size_t jobs, cost work, const work_meter& meter, cost bytes_each = 0);

/// Jobs are begun in order.
void share_out(std::size_t jobs, std::size_t workers, const work_meter& meter,
               const std::function<void(std::size_t, const work_tab&)>& job);

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/core/detail/shared_work.ipp>
#endif
