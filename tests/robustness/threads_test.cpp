#include "support.hpp"

#include "threads.hpp"

TEST_CASE("the library can be called from several threads") { REQUIRE(threads_agree()); }
