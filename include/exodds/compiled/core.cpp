// Exact numbers, distributions and text.

#include <exodds/core.hpp>

#include <exodds/core/budget.ipp>
#include <exodds/core/compose.ipp>
#include <exodds/core/decimal.ipp>
#include <exodds/core/detail/common_denominator.ipp>
#include <exodds/core/detail/hash_index.ipp>
#include <exodds/core/detail/integer_math.ipp>
#include <exodds/core/detail/limb_buffer.ipp>
#include <exodds/core/detail/limbs.ipp>
#include <exodds/core/detail/moments.ipp>
#include <exodds/core/detail/require.ipp>
#include <exodds/core/detail/rounding.ipp>
#include <exodds/core/detail/shared_work.ipp>
#include <exodds/core/detail/weight_table.ipp>
#include <exodds/core/detail/work.ipp>
#include <exodds/core/integer.ipp>
#include <exodds/core/odds.ipp>
#include <exodds/core/parameter.ipp>
#include <exodds/core/proven.ipp>
#include <exodds/core/proven_distribution.ipp>
#include <exodds/core/rational.ipp>
#include <exodds/core/weight_view.ipp>
#include <exodds/text/detail/typed_numbers.ipp>
#include <exodds/text/line_reader.ipp>
#include <exodds/text/names.ipp>
#include <exodds/text/printable.ipp>
#include <exodds/text/strings.ipp>

#pragma push_macro("EXODDS_INSTANCE")
#undef EXODDS_INSTANCE
#define EXODDS_INSTANCE template
#include <exodds/core/instances.ipp>
#pragma pop_macro("EXODDS_INSTANCE")
