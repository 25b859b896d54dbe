#pragma once

// Audits of a game's own code, and exact checks of records. Matchers are in testing/catch2.hpp and
// testing/gtest.hpp.

#include <exodds/core.hpp>
#include <exodds/testing/audit.hpp>
#include <exodds/testing/conventions.hpp>
#include <exodds/testing/exact_tests.hpp>
#include <exodds/testing/explore.hpp>
#include <exodds/testing/fit.hpp>
#include <exodds/testing/likelihood.hpp>
#include <exodds/testing/records.hpp>
#include <exodds/testing/sample_size.hpp>
#include <exodds/testing/screening.hpp>
