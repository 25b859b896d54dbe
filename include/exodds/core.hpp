#pragma once

// Exact numbers and distributions.

#include <exodds/core/budget.hpp>
#include <exodds/core/combine.hpp>
#include <exodds/core/comparisons.hpp>
#include <exodds/core/compose.hpp>
#include <exodds/core/concepts.hpp>
#include <exodds/core/decimal.hpp>
#include <exodds/core/distribution.hpp>
#include <exodds/core/distribution_builder.hpp>
#include <exodds/core/errors.hpp>
#include <exodds/core/integer.hpp>
#include <exodds/core/joint.hpp>
#include <exodds/core/odds.hpp>
#include <exodds/core/parameter.hpp>
#include <exodds/core/proven.hpp>
#include <exodds/core/proven_distribution.hpp>
#include <exodds/core/random_source.hpp>
#include <exodds/core/rational.hpp>
#include <exodds/core/sampler.hpp>
#include <exodds/core/setting.hpp>
#include <exodds/core/small_rational.hpp>
#include <exodds/core/statistics.hpp>
#include <exodds/core/unlimited.hpp>
#include <exodds/core/version.hpp>
#include <exodds/core/weight_view.hpp>

#ifdef EXODDS_COMPILED
#include <exodds/core/instances.ipp>
#endif
