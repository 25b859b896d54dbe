// The module is compiled for size, but this file for speed. It is linked first, so its copies of these inline
// functions, and of all that they call, are the ones that are kept.

#include <exodds/deck/how_to_play.hpp>

namespace page {

extern constexpr auto* estimate_one_deck = &exodds::deck::estimate_how_to_play;
extern constexpr auto* estimate_several_decks = &exodds::deck::estimate_each;

} // namespace page
