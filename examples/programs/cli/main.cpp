#include "run.hpp"

// The build names the program, as in -DEXODDS_PROGRAM=deck_program.
int main(int argc, char** argv) { return cli::run(commands::EXODDS_PROGRAM, argc, argv); }
