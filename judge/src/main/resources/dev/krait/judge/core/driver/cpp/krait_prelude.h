// What LeetCode puts before a solution. Every source file of the submission gets it.
#pragma once

#include <bits/stdc++.h>

// Each is left out for a solution that defines the type itself.
#if __has_include("krait_list.h")
#include "krait_list.h"
#endif
#if __has_include("krait_tree.h")
#include "krait_tree.h"
#endif

using namespace std;

// A solution's own main compiles as usual, and is never called.
#define main krait_own_main
