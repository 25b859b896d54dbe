#pragma once

// Unreal's macros, each of which breaks the build wherever it is expanded.

#define check(condition) the check macro was expanded
#define verify(condition) the verify macro was expanded
#define ensure(condition) the ensure macro was expanded
#define TEXT(text) the TEXT macro was expanded
#define PI the PI macro was expanded
