#pragma once

#include <exodds/core/detail/show.hpp>
#include <exodds/core/errors.hpp>

#include <concepts>
#include <cstdint>
#include <functional>
#include <string_view>

namespace exodds {

/// What one computation may use before it is refused with `too_large`. It counts work, not seconds, so a
/// refusal does not depend on how busy the machine is.
struct budget {
  std::uint64_t work = 10'000'000'000; ///< Steps of about one machine-word multiplication each.
  std::uint64_t outcomes = 5'000'000;  ///< Outcomes or states in one table.
  std::uint64_t bytes = 512U << 20U;   ///< Size of one table.
  /// Called now and then with the work done so far. Returning false throws `cancelled`.
  std::function<bool(std::uint64_t)> progress = nullptr;
};

namespace detail {

/// A size or an amount of work that sticks at its ceiling where it would overflow.
class cost {
public:
  template <std::integral Count>
  constexpr cost(Count count) : value_(static_cast<std::uint64_t>(count)) {}
  [[nodiscard]] constexpr std::uint64_t value() const { return value_; }

  friend constexpr cost operator+(cost a, cost b) {
    return a.value_ > ceiling - b.value_ ? ceiling : a.value_ + b.value_;
  }
  friend constexpr cost operator*(cost a, cost b) {
    const bool safe = (a.value_ | b.value_) >> 32U == 0 || b.value_ == 0 || a.value_ <= ceiling / b.value_;
    return safe ? a.value_ * b.value_ : ceiling;
  }
  friend constexpr cost operator/(cost a, std::uint64_t b) {
    return a.value_ == ceiling ? ceiling : a.value_ / b;
  }

private:
  static constexpr std::uint64_t ceiling = UINT64_MAX;
  std::uint64_t value_;
};

/// Holds one computation to a budget. `task` and `hint` go into the refusal, and must outlive the meter.
class meter {
public:
  meter(const budget& limits, std::string_view task, std::string_view hint = "")
      : limits_(&limits), task_(task), hint_(hint) {}

  /// Refuses at once work that is known to be coming.
  void foresee(cost work) const {
    if ((work + spent_).value() > limits_->work) refuse(limits_->work, "steps of work");
  }

  void spend(cost work) {
    foresee(work);
    spent_ += work.value();
    if (spent_ < next_report_) return;
    next_report_ = spent_ + report_interval;
    if (limits_->progress && !limits_->progress(spent_)) throw cancelled(concat(task_, " was cancelled"));
  }

  /// Checks a table of `count` rows, before it is made or as it grows.
  void store(cost count, cost bytes_each) const {
    // Tables index their rows with 32 bits.
    const std::uint64_t most = limits_->outcomes < INT32_MAX ? limits_->outcomes : INT32_MAX;
    if (count.value() > most) refuse(most, "stored outcomes");
    allocate(count * bytes_each);
  }

  void allocate(cost bytes) const {
    const std::uint64_t most = limits_->bytes < SIZE_MAX / 2 ? limits_->bytes : SIZE_MAX / 2;
    if (bytes.value() > most) refuse(most, "bytes");
  }

private:
  static constexpr std::uint64_t report_interval = 1U << 22U;

  [[noreturn]] void refuse(std::uint64_t limit, std::string_view unit) const {
    throw too_large(concat(task_, " needs more than the limit of ", limit, ' ', unit, "; ", hint_,
                           hint_.empty() ? "" : ", or ", "raise the budget"));
  }

  const budget* limits_;
  std::string_view task_;
  std::string_view hint_;
  std::uint64_t spent_ = 0;
  std::uint64_t next_report_ = report_interval;
};

} // namespace detail

} // namespace exodds
