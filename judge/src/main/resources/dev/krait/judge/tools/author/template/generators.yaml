# `krait generate` rebuilds data/ from this file. `krait stress` draws from the commands that have {seed}.
solution: /submissions/accepted/{{solution}}
data:
  sample:
    data:
      "1": {in: "4\n2 -3 4 1", ans: "5"}
  secret:
    data:
      # The arguments are the seed, how many numbers, the least and the most.
      - negative: {{generator}} {seed} 8 -1000 -1
      - small: {generate: "{{generator}} {seed} 5 -10 10", count: 2}
      - largest: {{generator}} {seed} 1000 -1000 1000
  invalid_input:
    data:
      too-few: {in: "2\n1"}
