#include "program.hpp"

// The build names the program, as in -DEXODDS_PROGRAM=deck_program.
commands::program page::this_program() { return commands::EXODDS_PROGRAM(); }
