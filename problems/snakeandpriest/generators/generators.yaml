# grid/Grid.java describes the generator's options. It builds a grid around one biter, or none, and fills it with
# snakes that miss by one cell, tie with the biter or bite later, so that one answer tells many wrong rules apart.
# Commands with {seed} also feed `krait stress` and `krait generate --random`, so each is valid for every seed.
# The others have a fixed seed, to stay out of that draw: nearly all of them end in a bite.
solution: /../../reference/src/main/java/dev/krait/reference/snakeandpriest

data:
  sample:
    test_group.yaml:
      output_validator_args: [case_sensitive]
    data:
      "1":
        in: |
          10
          4
          Snake1 1,5 1,8
          Snake2 7,4 7,7
          Snake3 2,10 4,10
          Snake4 4,2 2,2
          W2
        ans: |
          NIRVANA
      "2":
        in: |
          10
          2
          Snake1 3,5 2,5
          Snake2 4,2 2,2
          S5
        ans: |
          Snake1 6,5

  secret:
    test_group.yaml:
      output_validator_args: [case_sensitive]
    data:
      # A snake crosses his path: every side and heading, with head, middle and tail, in each state of wrapping.
      - w-north-at-time-0: grid 16 size=14 snakes=8 side=W heading=north end=bite time=0 part=middle line=4..8 names=mixed
      - w-north-head-just-wrapped: grid 9 size=49 snakes=19 side=W heading=north end=bite time=24..47 part=head wrap=front line=49 names=long
      - w-north-tail-wrapped: grid 4 size=20 snakes=19 side=W heading=north end=bite time=10..18 part=tail wrap=whole line=2..19 names=digits
      - e-south-at-time-0: grid 3 size=49 snakes=8 side=E heading=south end=bite time=0 part=middle line=4..8 names=case
      - e-south-head-just-wrapped: grid 4 size=23 snakes=19 side=E heading=south end=bite time=11..21 part=head wrap=front line=1 names=odd
      - e-south-tail-wrapped: grid 11 size=10 snakes=19 side=E heading=south end=bite time=5..8 part=tail wrap=whole line=2..9 names=mixed
      - n-east-at-time-0: grid 22 size=11 snakes=8 side=N heading=east end=bite time=0 part=middle line=4..8 names=long
      - n-east-head-just-wrapped: grid 18 size=30 snakes=19 side=N heading=east end=bite time=15..28 part=head wrap=front line=1 names=digits
      - n-east-tail-wrapped: grid 12 size=49 snakes=19 side=N heading=east end=bite time=24..47 part=tail wrap=whole line=2..48 names=case
      - s-west-at-time-0: grid 10 size=36 snakes=8 side=S heading=west end=bite time=0 part=middle line=4..8 names=odd
      - s-west-head-just-wrapped: grid 19 size=12 snakes=19 side=S heading=west end=bite time=6..10 part=head wrap=front line=12 names=plain
      - s-west-tail-wrapped: grid 3 size=41 snakes=19 side=S heading=west end=bite time=20..39 part=tail wrap=whole line=2..40 names=long
      - w-south-on-last-cell: grid 11 size=10 snakes=19 side=W heading=south end=bite time=9 part=head line=2..9 names=digits
      - w-south-tail-at-edge: grid 24 size=33 snakes=19 side=W heading=south end=bite time=4..31 part=tail wrap=back line=33 names=case
      - w-south-middle: grid 10 size=45 snakes=19 side=W heading=south end=bite time=4..43 part=middle wrap=front line=2..44 names=odd
      - e-north-on-last-cell: grid 13 size=49 snakes=19 side=E heading=north end=bite time=48 part=head line=2..48 names=plain
      - e-north-tail-at-edge: grid 6 size=16 snakes=19 side=E heading=north end=bite time=4..14 part=tail wrap=back line=1 names=mixed
      - e-north-middle: grid 13 size=26 snakes=19 side=E heading=north end=bite time=4..24 part=middle wrap=none line=2..25 names=digits
      - n-west-on-last-cell: grid 19 size=17 snakes=19 side=N heading=west end=bite time=16 part=head line=17 names=case
      - n-west-tail-at-edge: grid 10 size=48 snakes=19 side=N heading=west end=bite time=4..46 part=tail wrap=back line=1 names=odd
      - n-west-middle: grid 11 size=19 snakes=19 side=N heading=west end=bite time=4..17 part=middle wrap=front line=2..18 names=plain
      - s-east-on-last-cell: grid 24 size=28 snakes=19 side=S heading=east end=bite time=27 part=head line=2..27 names=mixed
      - s-east-tail-at-edge: grid 23 size=49 snakes=19 side=S heading=east end=bite time=4..47 part=tail wrap=back line=49 names=long
      - s-east-middle: grid 1 size=13 snakes=19 side=S heading=east end=bite time=4..11 part=middle wrap=none line=2..12 names=case

      # A snake on his own line: its head meets him, changes places with him, or he starts on its tail.
      - w-head-on: grid 12 size=49 snakes=12 side=W heading=west end=bite time=23 part=head names=odd
      - w-swap: grid 1 size=10 snakes=12 side=W heading=west end=bite time=4 part=second length=2 names=plain
      - w-on-tail: grid 23 size=21 snakes=5 side=W heading=east end=bite part=tail names=mixed
      - e-head-on: grid 5 size=24 snakes=12 side=E heading=east end=bite time=10 part=head names=long
      - e-swap: grid 7 size=35 snakes=12 side=E heading=east end=bite time=11 part=second length=2 names=digits
      - e-on-tail: grid 24 size=10 snakes=5 side=E heading=west end=bite part=tail names=odd
      - n-head-on: grid 22 size=31 snakes=12 side=N heading=north end=bite time=11 part=head names=plain
      - n-swap: grid 12 size=22 snakes=12 side=N heading=north end=bite time=10 part=second length=2 names=mixed
      - n-on-tail: grid 3 size=49 snakes=5 side=N heading=south end=bite part=tail names=long
      - s-head-on: grid 5 size=40 snakes=12 side=S heading=south end=bite time=12 part=head names=digits
      - s-swap: grid 12 size=49 snakes=12 side=S heading=south end=bite time=24 part=second length=2 names=case
      - s-on-tail: grid 3 size=15 snakes=5 side=S heading=north end=bite part=tail names=plain
      - e-swap-with-long-snake: grid 11 size=27 snakes=12 side=E heading=east end=bite time=9 part=second length=5 names=mixed
      - n-swap-with-long-snake: grid 10 size=38 snakes=12 side=N heading=north end=bite time=13 part=second length=9 names=long

      # Snakes as long as the grid, and the two ends of the list.
      - full-column-listed-last: grid 1 size=49 snakes=19 side=W heading=south end=bite time=48 line=49 length=49 place=19 names=long
      - full-row-listed-first: grid 13 size=10 snakes=19 side=S heading=west end=bite time=9 line=1 length=10 place=1 names=plain

      # Nineteen near misses.
      - w-nirvana: grid 2 size=49 snakes=19 side=W end=nirvana line=3..47 names=odd
      - e-nirvana: grid 2 size=10 snakes=19 side=E end=nirvana line=3..8 names=mixed
      - n-nirvana: grid 3 size=25 snakes=19 side=N end=nirvana line=3..23 names=long
      - s-nirvana: grid 1 size=18 snakes=19 side=S end=nirvana line=3..16 names=digits

      # Names that a program may take for something else.
      - biter-called-nirvana:
          in: |
            10
            3
            nirvana 8,4 7,4
            NIRVANA 8,7 10,7
            W2 1,9 10,9
            W2
      - biter-called-007:
          in: |
            11
            3
            7 10,1 10,2
            007 9,11 9,1
            0 9,1 9,11
            N10

      - one-snake: grid {seed} size=10..12 snakes=1
      - one-snake-any-size: grid {seed} size=10..49 snakes=1
      - one-snake-largest: grid {seed} size=49 snakes=1
      - one-miss: grid {seed} size=10..16 snakes=1 end=nirvana
      - two-snakes: grid {seed} size=10..12 snakes=2
      - two-rivals: grid {seed} size=10..20 snakes=2 end=bite
      - three-snakes: grid {seed} size=10..14 snakes=3
      - few-snakes-any-size: grid {seed} size=10..49 snakes=2..3
      - some-snakes: grid {seed} size=10..49 snakes=4..12
      - crowded: grid {seed} size=10..13 snakes=13..19
      - largest: grid {seed} size=49 snakes=19

  invalid_input:
    data:
      empty: {in: ""}
      no-final-newline: {copy: manual/no-final-newline}
      crlf: {in: "10\r\n1\r\nA 1,2 1,1\r\nW5\r\n"}
      leading-zero: {in: "10\n1\nA 01,2 1,1\nW5\n"}
      leading-zero-in-priest: {in: "10\n1\nA 1,2 1,1\nW05\n"}
      plus-sign: {in: "+10\n1\nA 1,2 1,1\nW5\n"}
      two-spaces: {in: "10\n1\nA  1,2 1,1\nW5\n"}
      space-after-comma: {in: "10\n1\nA 1, 2 1,1\nW5\n"}
      space-in-priest: {in: "10\n1\nA 1,2 1,1\nW 5\n"}
      trailing-space: {in: "10\n1\nA 1,2 1,1\nW5 \n"}
      trailing-line: {in: "10\n1\nA 1,2 1,1\nW5\n\n"}
      trailing-text: {in: "10\n1\nA 1,2 1,1\nW5\nE5\n"}
      grid-too-small: {in: "9\n1\nA 1,2 1,1\nW5\n"}
      grid-too-large: {in: "50\n1\nA 1,2 1,1\nW5\n"}
      size-overflows: {in: "18446744073709551626\n1\nA 1,2 1,1\nW5\n"}
      no-snakes: {in: "10\n0\nW5\n"}
      missing-snake: {in: "10\n2\nA 1,2 1,1\nW5\n"}
      no-name: {in: "10\n1\n 1,2 1,1\nW5\n"}
      long-name: {in: "10\n1\nAAAAAAAAAAAAAAAAAAAAA 1,2 1,1\nW5\n"}
      underscore-in-name: {in: "10\n1\nA_1 1,2 1,1\nW5\n"}
      accent-in-name: {in: "10\n1\n\u00e9 1,2 1,1\nW5\n"}
      same-name: {in: "10\n2\nA 1,2 1,1\nA 2,2 2,1\nW5\n"}
      one-cell-snake: {in: "10\n1\nA 1,1 1,1\nW5\n"}
      diagonal-snake: {in: "10\n1\nA 2,2 1,1\nW5\n"}
      head-off-grid: {in: "10\n1\nA 1,11 1,1\nW5\n"}
      tail-off-grid: {in: "10\n1\nA 1,2 0,2\nW5\n"}
      no-priest: {in: "10\n1\nA 1,2 1,1\n"}
      small-letter: {in: "10\n1\nA 1,2 1,1\nw5\n"}
      unknown-side: {in: "10\n1\nA 1,2 1,1\nX5\n"}
      priest-on-line-0: {in: "10\n1\nA 1,2 1,1\nW0\n"}
      priest-off-grid: {in: "10\n1\nA 1,2 1,1\nW11\n"}
      too-many-snakes: grid 1 size=10 snakes=20 names=plain

  invalid_output:
    test_group.yaml:
      output_validator_args: [case_sensitive]
    data:
      nothing: {in: "10\n1\nA 1,2 1,1\nW5\n", ans: "NIRVANA\n", out: ""}
      nirvana-in-small-letters: {in: "10\n1\nA 1,2 1,1\nW5\n", ans: "NIRVANA\n", out: "Nirvana\n"}
      name-in-capitals: {in: "10\n1\nBoa 6,1 4,1\nW5\n", ans: "Boa 5,1\n", out: "BOA 5,1\n"}
      column-first: {in: "10\n1\nBoa 6,1 4,1\nW5\n", ans: "Boa 5,1\n", out: "Boa 1,5\n"}
      space-after-comma: {in: "10\n1\nBoa 6,1 4,1\nW5\n", ans: "Boa 5,1\n", out: "Boa 5, 1\n"}
      both-answers: {in: "10\n1\nBoa 6,1 4,1\nW5\n", ans: "Boa 5,1\n", out: "Boa 5,1\nNIRVANA\n"}

  valid_output:
    test_group.yaml:
      output_validator_args: [case_sensitive]
    data:
      extra-spaces: {in: "10\n1\nBoa 6,1 4,1\nW5\n", ans: "Boa 5,1\n", out: " Boa  5,1 \n"}
      blank-lines: {in: "10\n1\nA 1,2 1,1\nW5\n", ans: "NIRVANA\n", out: "\nNIRVANA\n\n"}
