solution: /submissions/accepted/breadth_first.c

data:
  sample:
    data:
      example:
        in: |
          3 4
          S.#T
          .##.
          ....
  secret:
    data:
      walls-10: maze.c {seed} 10
      walls-20: maze.c {seed} 20
      walls-25: maze.c {seed} 25
      walls-30: maze.c {seed} 30
      walls-35: maze.c {seed} 35
      walls-45: maze.c {seed} 45
