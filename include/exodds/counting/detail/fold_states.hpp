#pragma once

#include <exodds/core/detail/cost.hpp>
#include <exodds/core/detail/limbs.hpp>

#include <cstddef>
#include <cstdint>

namespace exodds::detail {

/// A fold evaluator as the engines see it: by the numbers of its states, which start anew at each face.
class fold_states {
public:
  explicit fold_states(std::uint64_t work) : step_work(work) {}
  fold_states(const fold_states&) = delete;
  fold_states& operator=(const fold_states&) = delete;
  virtual ~fold_states() = default;

  /// Makes the states that `step` has led to the current ones, and returns how many there are.
  virtual std::size_t next_face() = 0;
  [[nodiscard]] virtual bool is_settled(std::size_t state) const = 0;
  /// A `key` is the plan's.
  virtual std::uint32_t step(std::size_t state, std::size_t face, std::uint32_t key) = 0;
  virtual void finish(std::size_t state, limb_view weight) = 0;
  /// Of the states that `step` has led to.
  [[nodiscard]] virtual cost bytes() const = 0;

  std::uint64_t step_work;
};

} // namespace exodds::detail
