#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/weight_view.hpp>

namespace exodds {

EXODDS_LAZY void weight_view::refuse(const integer& weight) {
  throw bad_input("a weight is " + weight.str() + ", but cannot be negative");
}

} // namespace exodds
