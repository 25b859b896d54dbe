#pragma once

#include <exodds/core/budget.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/report/detail/width.hpp>
#include <exodds/report/document.hpp>

#include <string>
#include <string_view>

namespace exodds::report {

enum class format { text, markdown, csv, json };
EXODDS_PRINTS_ENUMERATORS(format, text, markdown, csv, json)

format parse_format(std::string_view name);

/// As text and Markdown show it, without the fraction: `23.15%`.
std::string to_text(const cell& entry);

/// Writing a number in full takes time quadratic in its length, so a budget can be given; the default is
/// none.
std::string render(const document& page, format as = format::text, const budget& limits = detail::no_limits(),
                   const width_measure& measure = detail::display_width);

} // namespace exodds::report

#ifndef EXODDS_COMPILED
#include <exodds/report/render.ipp>
#endif
