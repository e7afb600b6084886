// Wrong: it lets the run be empty.
class Solution {
    public int largestSum(int[] nums) {
        int best = 0;
        int sum = 0;
        for (int number : nums) {
            sum = Math.max(sum, 0) + number;
            best = Math.max(best, sum);
        }
        return best;
    }
}
