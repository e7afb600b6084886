solution: /submissions/accepted/kadane.c

data:
  sample:
    data:
      example:
        in: |
          5
          -2 4 -1 3 -5
  secret:
    data:
      wide: array_of_200.py {seed} -1000 1000
      narrow: array_of_200.py {seed} -9 9
      rising: array_of_200.py {seed} -500 1000
      negative: array_of_200.py {seed} -1000 -1
