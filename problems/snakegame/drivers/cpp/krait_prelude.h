// What LeetCode puts before a solution. Every source file of the submission gets it.
#pragma once

#include <bits/stdc++.h>

using namespace std;
