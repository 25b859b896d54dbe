// Undoes `hide_macros.inc`.

#pragma pop_macro("check")
#pragma pop_macro("verify")
#pragma pop_macro("ensure")
#pragma pop_macro("TEXT")
#pragma pop_macro("PI")
