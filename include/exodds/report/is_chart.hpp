#pragma once

#include <string_view>

namespace exodds::report {

/// Whether a file starts as those of `to_svg` do, in every release. One that a drawing program has saved
/// again does not, since it is now somebody's own work.
bool is_chart(std::string_view start);

} // namespace exodds::report

#ifndef EXODDS_COMPILED
#include <exodds/report/is_chart.ipp>
#endif
