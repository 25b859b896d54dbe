#pragma once

#include <exodds/core/budget.hpp>
#include <exodds/core/detail/compile_mode.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <utility>

namespace exodds {

EXODDS_INLINE work_meter::work_meter(budget limits, const char* task, const char* hint)
    : limits_(std::move(limits)) {
  detail::meter_link& link = limits_.link_;
  if (!link.account) {
    link.account = std::make_shared<detail::work_account>();
    // Nested calls copy the budget, and must all reach the one callback, which may keep state.
    link.account->progress.swap(limits_.progress);
    if (link.account->progress) limits_.progress = std::ref(link.account->progress);
  }
  // An outer task that has advice for the user makes a better message than one of its inner steps.
  if (*link.hint == '\0') {
    link.task = task;
    link.hint = hint;
  }
  spent_before_ = link.account->spent;
}

BOOST_NOINLINE EXODDS_INLINE void work_meter::spend_and_report(detail::cost work) const {
  foresee(work);
  detail::work_account& account = *limits_.link_.account;
  account.spent = (work + account.spent).value();
  if (limits_.progress && !limits_.progress(account.spent))
    throw cancelled(detail::concat(limits_.link_.task, " was cancelled"));
  account.next_report = (detail::cost(account.spent) + detail::work_account::report_interval).value();
}

EXODDS_INLINE void work_meter::refuse_work() const {
  refuse(spent_before_ > limits_.work / 100 ? "is left of " : "", limits_.work, "steps of work");
}

EXODDS_INLINE void work_meter::refuse(std::string_view part, std::uint64_t limit,
                                      std::string_view unit) const {
  const std::string_view hint = limits_.link_.hint;
  throw over_budget(detail::concat(limits_.link_.task, " needs more than ", part, "the limit of ", limit, ' ',
                                   unit, "; ", hint, hint.empty() ? "" : ", or ",
                                   limits_.link_.way_to_raise));
}

EXODDS_INLINE void detail::charge_once(const budget& limits, const char* task, cost work, cost rows,
                                       cost bytes_each) {
  if (!limits.link_.account && work.value() <= (std::min)(limits.work, work_account::report_interval - 1) &&
      rows.value() <= (std::min)(limits.outcomes, work_account::report_interval) &&
      (rows * bytes_each).value() <= limits.bytes)
    return;
  const work_meter meter(limits, task);
  meter.store(rows, bytes_each);
  meter.spend(work);
}

} // namespace exodds
