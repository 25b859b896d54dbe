// Goes before another library's headers, whose names a game engine such as Unreal may have made macros.
// `restore_macros.inc` goes after them.

#pragma push_macro("check")
#undef check
#pragma push_macro("verify")
#undef verify
#pragma push_macro("ensure")
#undef ensure
#pragma push_macro("TEXT")
#undef TEXT
#pragma push_macro("PI")
#undef PI
