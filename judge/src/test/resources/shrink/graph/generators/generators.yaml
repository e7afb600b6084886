solution: /submissions/accepted/dijkstra.c

data:
  sample:
    data:
      example:
        in: |
          4 4
          1 2 3
          2 4 4
          3 1 1
          3 4 9
  secret:
    data:
      lengths-to-5: connected.c {seed} 5
      lengths-to-9: connected.c {seed} 9
      lengths-to-20: connected.c {seed} 20
      lengths-to-50: connected.c {seed} 50
      lengths-to-99: connected.c {seed} 99
      lengths-to-100: connected.c {seed} 100
