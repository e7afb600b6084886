# The largest sum of one or more consecutive numbers in a list.
# Solutions are judged on the examples, and on tests that Krait makes from the constraints.
solution: {{solution}}
input: |
  N
  A[N]
constraints: |
  1 <= N <= 1000
  -1000 <= A[i] <= 1000
examples: |
  Input
  4
  2 -3 4 1
  Output
  5
