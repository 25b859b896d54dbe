#pragma once

#include <exodds/core/detail/concat.hpp>
#include <exodds/core/detail/cost.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/core/errors.hpp>

#include <boost/config.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

namespace exodds {

namespace detail {
struct work_account;

/// What a budget holds once a `work_meter` has handed it on.
struct meter_link {
  std::shared_ptr<work_account> account = nullptr;
  const char* task = "";
  const char* hint = "";
  const char* way_to_raise = "raise the budget";
};
} // namespace detail

/// What one question may use before it is refused with `over_budget`. It counts work, not seconds, so a
/// refusal does not depend on how busy the machine is. Each call that is given a plain budget gets all of it;
/// to share one among calls, pass them a `work_meter`.
struct budget {
  std::uint64_t work = 10'000'000'000; ///< Steps of about one machine-word multiplication each.
  std::uint64_t outcomes = 5'000'000;  ///< Outcomes or states in one table.
  std::uint64_t bytes = 512U << 20U;   ///< Size of one table.
  /// Called now and then with the work done so far on the whole question. Returning false throws `cancelled`.
  std::function<bool(std::uint64_t)> progress = nullptr;
  /// The most threads that long arithmetic may use. They change no result, and never call your code.
  unsigned threads = 1;
  detail::meter_link link_ = {}; ///< For the library's own use.
  EXODDS_PRINTS_FIELDS(budget, work, outcomes, bytes, threads)
};

namespace detail {

/// The running total that every meter of one question adds to.
struct work_account {
  static constexpr std::uint64_t report_interval = 1U << 22U;
  std::function<bool(std::uint64_t)> progress;
  std::uint64_t spent = 0;
  std::uint64_t next_report = report_interval;
};

/// The default budget, for a call that takes none. A refusal then says what to call instead.
inline budget fixed_budget(const char* way_to_raise) {
  budget limits;
  limits.link_.way_to_raise = way_to_raise;
  return limits;
}

inline budget no_limits() { return {UINT64_MAX, UINT64_MAX, UINT64_MAX}; }

} // namespace detail

/// Holds one question to one budget. It can be passed wherever a budget is taken, and each such call then
/// draws on what is left. Copies share the total, so use them on one thread at a time.
class work_meter {
public:
  /// A refusal names `task`, and advises `hint`. They are not copied, so pass string literals.
  explicit work_meter(budget limits = {}, const char* task = "the question", const char* hint = "");

  operator const budget&() const { return limits_; }

  /// The work done so far on the whole question.
  [[nodiscard]] std::uint64_t spent() const { return limits_.link_.account->spent; }

  /// Refuses at once work that is known to be coming.
  void foresee(detail::cost work) const {
    if ((work + spent()).value() > limits_.work) refuse_work();
  }

  /// Counts work, reports progress, and throws `over_budget` or `cancelled`.
  BOOST_FORCEINLINE void spend(detail::cost work) const {
    detail::work_account& account = *limits_.link_.account;
    const std::uint64_t spent = account.spent + work.value();
    if (spent < work.value() || spent >= account.next_report || spent > limits_.work)
      return spend_and_report(work);
    account.spent = spent;
  }

  /// Checks a table of `count` rows, before it is made or as it grows.
  void store(detail::cost count, detail::cost bytes_each) const {
    // Tables index their rows with 32 bits.
    const std::uint64_t most = (std::min)(limits_.outcomes, std::uint64_t{INT32_MAX});
    if (count.value() > most) refuse("", most, "stored outcomes");
    allocate(count * bytes_each);
  }

  /// Checks the size of one table.
  void allocate(detail::cost bytes) const {
    const std::uint64_t most = (std::min)(limits_.bytes, std::uint64_t{SIZE_MAX / 2});
    if (bytes.value() > most) refuse("", most, "bytes");
  }

private:
  void spend_and_report(detail::cost work) const;

  [[noreturn]] void refuse_work() const;

  [[noreturn]] void refuse(std::string_view part, std::uint64_t limit, std::string_view unit) const;

  budget limits_;
  std::uint64_t spent_before_ = 0;
};

namespace detail {

/// One charge for work and a table. A meter would cost a tiny distribution as much as all else.
void charge_once(const budget& limits, const char* task, cost work, cost rows, cost bytes_each);

} // namespace detail

} // namespace exodds

#ifndef EXODDS_COMPILED
#include <exodds/core/budget.ipp>
#endif
