#pragma once

#include <string>
#include <string_view>

namespace exodds::text {

/// Valid UTF-8 on one line, with nothing that a terminal would act on.
std::string printable(std::string_view text);

} // namespace exodds::text

#ifndef EXODDS_COMPILED
#include <exodds/text/printable.ipp>
#endif
