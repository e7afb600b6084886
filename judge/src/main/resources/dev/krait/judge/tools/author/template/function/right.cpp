#include <algorithm>
#include <vector>

class Solution {
  public:
    int largestSum(std::vector<int> &nums) {
        int best = nums[0], sum = 0;
        for (int number : nums) {
            sum = std::max(sum, 0) + number;
            best = std::max(best, sum);
        }
        return best;
    }
};
