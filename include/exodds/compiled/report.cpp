// Tables, formats and charts.

#include <exodds/core.hpp>

#include <exodds/report/bar_chart.ipp>
#include <exodds/report/change_chart.ipp>
#include <exodds/report/heat_map.ipp>
#include <exodds/report/is_chart.ipp>
#include <exodds/report/line_chart.ipp>
#include <exodds/report/render.ipp>
#include <exodds/report/save.ipp>
#include <exodds/report/tables.ipp>
