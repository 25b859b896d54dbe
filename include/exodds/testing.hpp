#pragma once

// Audits of a game's own code, and exact checks of records. For Catch2, include testing/catch2.hpp as well.

#include <exodds/core.hpp>
#include <exodds/testing/audit.hpp>
#include <exodds/testing/exact_tests.hpp>
#include <exodds/testing/explore.hpp>
#include <exodds/testing/fit.hpp>
#include <exodds/testing/likelihood.hpp>
#include <exodds/testing/records.hpp>
#include <exodds/testing/sample_size.hpp>
#include <exodds/testing/screening.hpp>
