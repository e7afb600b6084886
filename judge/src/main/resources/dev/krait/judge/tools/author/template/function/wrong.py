# Wrong: it lets the run be empty.
class Solution:
    def largestSum(self, nums: list[int]) -> int:
        best, total = 0, 0
        for number in nums:
            total = max(total, 0) + number
            best = max(best, total)
        return best
