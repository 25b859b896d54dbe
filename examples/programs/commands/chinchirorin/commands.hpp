#pragma once

#include "../arguments.hpp"

namespace commands::chinchirorin {

answer hands(const arguments& given);
answer duel(const arguments& given);
answer classic(const arguments& given);
answer round(const arguments& given);
answer pot(const arguments& given);
answer strategy(const arguments& given);
answer ruin(const arguments& given);
answer compare(const arguments& given);
answer cheat(const arguments& given);
answer rules(const arguments& given);
answer check(const arguments& given);
answer throws_needed(const arguments& given);

} // namespace commands::chinchirorin
