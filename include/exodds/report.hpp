#pragma once

// Tables as text, Markdown, CSV or JSON, and charts as SVG.

#include <exodds/report/bar_chart.hpp>
#include <exodds/report/change_chart.hpp>
#include <exodds/report/document.hpp>
#include <exodds/report/heat_map.hpp>
#include <exodds/report/is_chart.hpp>
#include <exodds/report/line_chart.hpp>
#include <exodds/report/render.hpp>
#include <exodds/report/save.hpp>
#include <exodds/report/tables.hpp>
