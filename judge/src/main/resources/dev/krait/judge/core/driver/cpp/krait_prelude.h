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

namespace krait {

// Calls a lambda with itself as the first argument. The template parameter Inner gives recursive calls a function of
// their own, whose return type can be deduced while the outer call's still is.
template <class Lambda, bool Inner = false> struct KraitRecursive {
    std::conditional_t<Inner, Lambda &, Lambda> lambda;

    template <class... Arguments> decltype(auto) operator()(Arguments &&...arguments) {
        return lambda(KraitRecursive<Lambda, true>{lambda}, std::forward<Arguments>(arguments)...);
    }
};

struct KraitRecursion {
    template <class Lambda> KraitRecursive<Lambda> operator+(Lambda lambda) const {
        return {lambda};
    }
};

} // namespace krait

using namespace std;

// A solution's own main compiles as usual, and is never called.
#define main krait_own_main
