# The largest sum of one or more consecutive numbers in a list.
# Solutions are judged on the examples, and on tests that Krait makes from the constraints.
solution: {{solution}}
signature: int largestSum(int[] nums)
constraints: |
  1 <= nums.length <= 1000
  -1000 <= nums[i] <= 1000
examples: |
  Input: nums = [2,-3,4,1]
  Output: 5
