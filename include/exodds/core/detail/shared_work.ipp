#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/crew.hpp>
#include <exodds/core/detail/shared_work.hpp>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>

namespace exodds::detail {

EXODDS_INLINE void work_tab::spend(cost work) const {
  if (!shared_->is_shared) return meter_->spend(work);
  if (shared_->has_failed) throw stopped{};
  if (worker_ == 0)
    meter_->spend(work + shared_->unpaid.exchange(0));
  else
    shared_->unpaid += work.value();
}

EXODDS_INLINE void work_tab::with_meter(const std::function<void(const work_meter&)>& work) const {
  if (!shared_->is_shared) return work(*meter_);
  const budget& whole = *meter_;
  std::uint64_t paid = 0;
  const auto pay = [&](std::uint64_t done) {
    spend(done - std::exchange(paid, done));
    return true;
  };
  budget own{UINT64_MAX, whole.outcomes, whole.bytes, pay};
  own.link_.way_to_raise = whole.link_.way_to_raise;
  const work_meter meter(own, whole.link_.task, whole.link_.hint);
  work(meter);
  pay(meter.spent());
}

EXODDS_INLINE void work_tab::wait_for(const std::atomic<std::size_t>& progress, std::size_t needed) const {
  while (progress < needed) {
    spend(0);
    crew::pause();
  }
}

EXODDS_INLINE std::size_t workers_for(std::size_t jobs, cost work, const work_meter& meter, cost bytes_each) {
  constexpr std::uint64_t least_share = 500'000;
  const budget& limits = meter;
  const std::uint64_t most =
      (std::min)({std::uint64_t{limits.threads}, std::uint64_t{jobs}, work.value() / least_share,
                  limits.bytes / (bytes_each + 1).value()});
  return most == 0 ? 1 : static_cast<std::size_t>(most);
}

EXODDS_INLINE void share_out(std::size_t jobs, std::size_t workers, const work_meter& meter,
                             const std::function<void(std::size_t, const work_tab&)>& job) {
  work_tab::totals shared;
  if (workers == 1) {
    for (std::size_t number = 0; number < jobs; ++number) job(number, {shared, meter, 0});
    return;
  }
  shared.is_shared = true;
  crew(workers).run(jobs, [&](std::size_t number, std::size_t worker) {
    try {
      job(number, {shared, meter, worker});
    } catch (const work_tab::stopped&) {
      return;
    } catch (...) {
      shared.has_failed = true;
      throw;
    }
  });
  meter.spend(shared.unpaid.load());
}

} // namespace exodds::detail
