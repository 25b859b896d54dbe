// Audits, exact tests and records.

#include <exodds/core.hpp>

#include <exodds/testing/audit_report.ipp>
#include <exodds/testing/chooser.ipp>
#include <exodds/testing/detail/case_tally.ipp>
#include <exodds/testing/detail/contest_faults.ipp>
#include <exodds/testing/detail/fault_log.ipp>
#include <exodds/testing/detail/findings.ipp>
#include <exodds/testing/detail/game_ranks.ipp>
#include <exodds/testing/detail/logarithm.ipp>
#include <exodds/testing/detail/rank_numbers.ipp>
#include <exodds/testing/detail/ranking_faults.ipp>
#include <exodds/testing/detail/tally_column.ipp>
#include <exodds/testing/exact_tests.ipp>
#include <exodds/testing/fit.ipp>
#include <exodds/testing/records.ipp>
#include <exodds/testing/sample_size.ipp>
#include <exodds/testing/screening.ipp>
