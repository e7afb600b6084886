# grid/Grid.java describes the generator's options. It builds a grid around one biter, or none, and fills it with
# snakes that miss by one cell, tie with the biter or bite later, so that one answer tells many wrong rules apart.
# Commands with {seed} also feed `krait stress` and `krait generate --random`, so each is valid for every seed.
# The others have a fixed seed, to stay out of that draw: nearly all of them end in a bite.
# A test has one biter, so it shows only one way to overlook a bite. The fixed seeds and options are picked so that
# each side and heading meets the limits: the smallest and largest grid, the outer lines, the ends of the list, and the
# shortest and longest snakes. A new seed may lose one of these.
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
      - w-north-at-time-0: grid 22 size=10 snakes=19 side=W heading=north end=bite time=0 part=middle line=7 names=mixed
      - w-north-head-just-wrapped: grid 95 size=49 snakes=19 side=W heading=north end=bite part=head wrap=front place=1 line=2 names=digits
      - w-north-tail-wrapped: grid 31 size=19 snakes=19 side=W heading=north end=bite part=tail wrap=whole line=14 names=long
      - e-south-at-time-0: grid 3 size=49 snakes=8 side=E heading=south end=bite time=0 part=middle line=4..8 names=case
      - e-south-head-just-wrapped: grid 79 size=11 snakes=18 side=E heading=south end=bite part=head wrap=front line=9 names=mixed
      - e-south-tail-wrapped: grid 10 size=10 snakes=19 side=E heading=south end=bite part=tail wrap=whole line=1 names=case
      - n-east-at-time-0: grid 14 size=10 snakes=19 side=N heading=east end=bite time=0 part=middle place=1 line=9 names=odd
      - n-east-head-just-wrapped: grid 95 size=10 snakes=19 side=N heading=east end=bite part=head wrap=front line=8 names=digits
      - n-east-tail-wrapped: grid 55 size=35 snakes=19 side=N heading=east end=bite part=tail wrap=whole place=1 line=31 names=long
      - s-west-at-time-0: grid 76 size=10 snakes=19 side=S heading=west end=bite time=0 part=middle line=5 names=mixed
      - s-west-head-just-wrapped: grid 36 size=10 snakes=19 side=S heading=west end=bite part=head wrap=front place=1 line=10 names=odd
      - s-west-tail-wrapped: grid 20 size=13 snakes=10 side=S heading=west end=bite part=tail wrap=whole line=13 names=mixed
      - w-south-on-last-cell: grid 26 size=49 snakes=13 side=W heading=south end=bite time=48 part=head line=46 names=plain
      - w-south-tail-at-edge: grid 37 size=10 snakes=19 side=W heading=south end=bite part=tail wrap=back place=19 line=4 names=digits
      - w-south-middle: grid 59 size=10 snakes=19 side=W heading=south end=bite part=middle line=7 names=mixed
      - e-north-on-last-cell: grid 91 size=10 snakes=19 side=E heading=north end=bite time=9 part=head line=10 names=case
      - e-north-tail-at-edge: grid 12 size=49 snakes=19 side=E heading=north end=bite part=tail wrap=back line=1 names=mixed
      - e-north-middle: grid 48 size=10 snakes=19 side=E heading=north end=bite part=middle line=4 names=case
      - n-west-on-last-cell: grid 57 size=40 snakes=19 side=N heading=west end=bite time=39 part=head place=19 line=40 names=mixed
      - n-west-tail-at-edge: grid 29 size=49 snakes=19 side=N heading=west end=bite part=tail wrap=back line=1 names=case
      - n-west-middle: grid 38 size=49 snakes=19 side=N heading=west end=bite part=middle place=1 line=11 names=plain
      - s-east-on-last-cell: grid 45 size=49 snakes=9 side=S heading=east end=bite time=48 part=head line=9 names=long
      - s-east-tail-at-edge: grid 88 size=10 snakes=19 side=S heading=east end=bite part=tail wrap=back place=19 line=10 names=case
      - s-east-middle: grid 30 size=10 snakes=19 side=S heading=east end=bite part=middle line=1 names=odd

      # A snake on his own line: its head meets him, or he starts on its tail, or he changes places with its head
      # and so lands on the tail of a short snake or the middle of a long one.
      - w-head-on: grid 99 size=10 snakes=14 side=W heading=west end=bite part=head line=6 names=odd
      - w-swap: grid 6 size=49 snakes=19 side=W heading=west end=bite part=second length=2 line=49 names=long
      - w-on-tail: grid 81 size=33 snakes=16 side=W heading=east end=bite part=tail line=1 names=odd
      - e-head-on: grid 90 size=45 snakes=19 side=E heading=east end=bite part=head place=19 line=29 names=long
      - e-swap: grid 21 size=11 snakes=19 side=E heading=east end=bite part=second length=2 place=1 line=5 names=plain
      - e-on-tail: grid 24 size=10 snakes=5 side=E heading=west end=bite part=tail names=odd
      - n-head-on: grid 57 size=49 snakes=19 side=N heading=north end=bite part=head line=49 names=long
      - n-swap: grid 77 size=35 snakes=19 side=N heading=north end=bite part=second length=2 place=1 line=4 names=digits
      - n-on-tail: grid 3 size=49 snakes=5 side=N heading=south end=bite part=tail names=long
      - s-head-on: grid 75 size=10 snakes=19 side=S heading=south end=bite part=head line=1 names=digits
      - s-swap: grid 53 size=10 snakes=19 side=S heading=south end=bite part=second length=2 line=1 names=odd
      - s-on-tail: grid 23 size=49 snakes=19 side=S heading=north end=bite part=tail place=19 line=49 names=case
      - e-swap-with-long-snake: grid 11 size=27 snakes=12 side=E heading=east end=bite time=9 part=second length=5 names=mixed
      - n-swap-with-long-snake: grid 51 size=10 snakes=19 side=N heading=north end=bite part=second length=3..9 place=19 line=1 names=plain
      - w-swap-with-long-snake: grid 58 size=47 snakes=19 side=W heading=west end=bite part=second length=3..46 place=1 line=20 names=mixed
      - s-swap-with-long-snake: grid 8 size=20 snakes=17 side=S heading=south end=bite part=second length=3..19 line=20 names=plain

      # Nothing but near misses.
      - w-nirvana: grid 71 size=49 snakes=17 side=W end=nirvana line=1 names=plain
      - e-nirvana: grid 17 size=40 snakes=19 side=E end=nirvana line=7 names=plain
      - n-nirvana: grid 75 size=18 snakes=19 side=N end=nirvana line=10 names=long
      - s-nirvana: grid 80 size=10 snakes=19 side=S end=nirvana line=6 names=case

      # Names that a program may take for something else.
      - biter-called-nirvana:
          in: |
            10
            3
            nirvana 4,1 4,2
            NIRVANA 5,10 5,1
            N7 5,1 5,10
            N7
      - biter-called-007:
          in: |
            11
            3
            7 8,4 8,5
            007 9,1 9,11
            0 9,11 9,1
            S3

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
