class Solution {
    public int largestSum(int[] nums) {
        int best = nums[0];
        int sum = 0;
        for (int number : nums) {
            sum = Math.max(sum, 0) + number;
            best = Math.max(best, sum);
        }
        return best;
    }
}
