#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/limbs.hpp>
#include <exodds/core/detail/printing.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>

namespace exodds {

/// A whole weight, 0 or more, that is not copied. Like a `std::string_view`, it lasts only as long as what it
/// was made from.
class weight_view {
public:
  weight_view(const integer& weight) : weight_view(detail::limbs_of(weight)) {
    if (weight.backend().sign()) refuse(weight);
  }

  template <std::integral Count>
  requires(sizeof(Count) <= sizeof(std::uint64_t)) weight_view(Count weight) {
    if constexpr (std::signed_integral<Count>)
      if (weight < 0) refuse(weight);
    for (std::size_t i = 0; i < small_.size(); ++i)
      small_[i] = static_cast<detail::limb>(static_cast<std::uint64_t>(weight) >> (i * detail::limb_bits));
    size_ = detail::significant(small_).size();
  }

  /// For the library's own use.
  explicit weight_view(detail::limb_view limbs)
      : data_(limbs.data()), size_(detail::significant(limbs).size()) {}

  [[nodiscard]] integer value() const { return detail::to_integer(limbs_of(*this)); }

  /// For the library's own use.
  friend detail::limb_view limbs_of(const weight_view& weight) {
    return {weight.data_ != nullptr ? weight.data_ : weight.small_.data(), weight.size_};
  }

  EXODDS_PRINTS_FIELDS(weight_view, value())

private:
  EXODDS_LAZY [[noreturn]] static void refuse(const integer& weight);

  const detail::limb* data_ = nullptr;
  std::size_t size_ = 0;
  std::array<detail::limb, 64 / detail::limb_bits> small_{}; // holds a built-in integer
};

} // namespace exodds

#ifndef EXODDS_COMPILED
#include <exodds/core/weight_view.ipp>
#endif
