# Three generators, each described at the top of its main file:
#   Route.java  follows a route that is spelled out; a small letter is a move onto food
#   game        steers a snake at random to a wall, into its body, or to a safe end
#   Fold.java   folds a very long snake into a ring
# Commands with {seed} also feed `krait stress` and `krait generate --random`, so each is valid for every seed.
solution: /../../reference/src/main/java/dev/krait/reference/snakegame

data:
  sample:
    test_group.yaml:
      input_validator_args: [--max-food, "50", --max-moves, "10000"]
    data:
      "1":
        in: |
          3 2
          2
          1 2
          0 1
          6
          RDRULU
        ans: |
          0
          0
          1
          1
          2
          -1
      "2":
        in: |
          3 3
          4
          0 1
          1 1
          1 0
          2 2
          10
          RLRDLURLDD
        ans: |
          1
          1
          1
          2
          3
          3
          3
          -1

  secret:
    test_group.yaml:
      max_score: 100
      score_aggregation: sum
    data:
      classic:
        test_group.yaml:
          max_score: 60
          score_aggregation: pass-fail
          input_validator_args: [--max-food, "50", --max-moves, "10000"]
        data:
          # Each wall, with food left and with none.
          - top-wall-at-once: Route.java 2 2 U +0,1
          - left-wall-at-once: Route.java 1 2 LRD +1,0
          - right-wall-of-tall-board: Route.java 4 2500 D2498 DRRRUDLRLLRurdR D +2499,1
          - bottom-wall-of-wide-board: Route.java 300 6 R298 D3 DDURdLUuRDLURDdD U +4,298
          # These two also pass cells that share a badly made key with the visible piece.
          - top-wall-far-out: Route.java 5000 10000 D2 R4000 U2 RRRLRDULRLdURLDLLurRRDlLLURRDRUU +9999,4999
          - left-wall-far-out: Route.java 10000 5000 R2 D4000 L2 DUDrDULRURLLRLL
          - right-wall-at-every-limit: Route.java 10000 1 R9949 r50 R
          - bottom-wall-at-every-limit: Route.java 1 10000 D9949 d50 D

          # The tail leaves first, but the cell next to it stays covered.
          - chase-tail-on-full-board: Route.java 2 2 R d U D l u (RDLU)3
          - chase-tail-to-last-move: Route.java 25 3 r24 d l24 (U R24 D L24)199 d
          - bite-next-to-tail-at-top-score: Route.java 26 2 r25 d l24 U
          - bite-on-full-board: Route.java 17 3 r16 d l16 d r16 U

          # A game has one death, so each kind of bite needs a game of its own for each heading. On the way the
          # snake turns back, follows its tail, crosses hidden and eaten pieces, and eats twice on one cell. Some games
          # reach the limits on F and K with pieces that never appear and moves that are never played.
          - neck-in-column: Route.java 1 3 d U D U D d U L
          - neck-in-row: Route.java 5 1 RLRrLRLRrrL
          - neck-heading-up: Route.java 10000 1300 D1297 RLRDULRLDdRUulddRUULDU R8681 +1299,9999 +0,1x44
          - neck-heading-down: Route.java 4100 400 R4098 D396 DRULRLRLDddruD R
          - neck-heading-left: Route.java 4300 2200 R4297 D2197 DrurdDLUURDDLlUruRDDLLURL U
          - neck-heading-right: Route.java 900 2800 R898 D2798 DRuLRDluRDLURDLR D
          - next-to-tail-heading-down: Route.java 10000 400 DUDURLDRLRrULDluRrDLLURRDLLURD U
          - next-to-tail-heading-left: Route.java 4 1100 D1096 RLDRLUDUDRUDdruLuldDDRUUL +0,3
          - next-to-tail-heading-right: Route.java 1100 3200 R1096 D3197 DUDUrLdrURRdDLlUULdDR R5686 +3198,1098 +0,1x43
          - middle-heading-up: Route.java 3 10000 DDDRLUrUDUuRdDLUURDDdLLuUurRdlU U +9999,2
          - middle-heading-down: Route.java 4000 10000 drrulLDRRULLDRRULD
          - middle-heading-left: Route.java 900 600 D596 DDRLDrUDUDUldRULuuRdL L
          - middle-heading-right: Route.java 2900 4 RRLLRdLRLurRDLLURDRruLLDluR L9973 +3,2899 +0,1x42

          # Bodies on which badly packed or joined keys collide.
          - fold-in-wide-strip: Route.java 10000 2 D R48 u l48 d R60
          - fold-in-tall-strip: Route.java 2 10000 R D48 l u48 r D60
          - fold-over-joined-digits: Route.java 12 12 r11 d l10 d10 l U9

          # Turning back, following the tail and biting, far from the origin.
          - far-east: Route.java 10000 3 R9900 r L R d l (URDL)2 d R U
          - far-south: Route.java 2 10000 D9900 r L R d l (URDL)2 d R U
          - far-inside: Route.java 10000 10000 R4999 D4900 r L R d l (URDL)2 d R U +9999,9999

          - tiny: game {seed} width=1..6 height=1..6 at=origin food=1..2 moves=1..7
          - short: game {seed} width=2..6 height=2..6 at=origin food=1..4 moves=3..9
          - crowded: game {seed} width=2..3 height=2..3 room=3 at=origin food=3..6 moves=5..15
          - tight: game {seed} width=2..9 height=2..9 room=2..3 at=origin food=3..5 moves=5..12
          - roomy: game {seed} width=3..6 height=3..6 room=3..6 at=origin food=4..6 moves=8..15
          - off-centre: game {seed} width=2..7 height=2..7 room=2..3 food=1..4 moves=2..8
          - wide: game {seed} width=3..12 height=1..3 room=3..6 at=origin food=1..6 moves=2..15
          - tall: game {seed} width=1..3 height=3..12 room=3..6 at=origin food=1..6 moves=2..15
          - short-on-widest: game {seed} width=9000..10000 height=1..4 at=origin food=1..6 moves=2..15
          - short-on-tallest: game {seed} width=1..4 height=9000..10000 at=origin food=1..6 moves=2..15
          - short-on-huge: game {seed} width=9000..10000 height=9000..10000 at=origin food=1..6 moves=2..15
          - medium: game {seed} width=4..9 height=4..9 room=4..9 at=origin food=5..25 moves=20..120
          - sprawling: game {seed} width=12..40 height=12..40 room=12..16 at=origin food=40..50 moves=100..600
          - endless: game {seed} width=8..40 height=8..40 room=8..40 at=origin food=50 moves=9000..10000
          - past-a-byte: game {seed} width=260..400 height=260..400 at=corner food=2..8 moves=5..40
          - east-end: game {seed} width=1100..9900 height=2..5 at=east food=2..8 moves=5..40
          - south-end: game {seed} width=2..5 height=1100..9900 at=south food=2..8 moves=5..40
          - far-corner: game {seed} width=4200..4900 height=4200..4900 at=corner food=2..8 moves=5..40

      long:
        test_group.yaml:
          max_score: 40
          score_aggregation: pass-fail
          input_validator_args: [--max-food, "100000", --max-moves, "200000"]
        data:
          - last-corner: Route.java 10000 10000 R9998 D9997 r L R d l (URDL)2 d R U
          - right-wall-of-huge-board: Route.java 10000 10000 R9998 D9998 RLRLDUDrLRulDRULDRULDRULDRULDRR R179973 +0,1x99997
          # Before the wall, the head passes cells that share a badly made key with the visible piece.
          - bottom-wall-of-huge-board: Route.java 10000 10000 D9999 R U9998 u R9998 D L9998 l D10 R U10 R9 r D9998 R7988 r2000 D U
          # The body lies along all four walls. The head then cuts across the board to the middle of it.
          - round-the-walls: Route.java 10000 10000 r9999 d9999 l9999 u4999 r9998 R
          - steered: game {seed} width=20..10000 height=20..10000 room=20..32 at=origin food=130..300 moves=10001..12000
          - square-fold: Fold.java {seed} wide 130 60 chase
          - wide-fold: Fold.java {seed} wide 10000 10 chase
          - tall-fold: Fold.java {seed} tall 10000 10 bite

  invalid_input:
    data:
      empty: {in: ""}
      no-final-newline: {copy: manual/no-final-newline}
      crlf: {in: "3 2\r\n1\r\n0 1\r\n2\r\nRD\r\n"}
      leading-zero: {in: "3 2\n1\n0 01\n2\nRD\n"}
      plus-sign: {in: "+3 2\n1\n0 1\n2\nRD\n"}
      minus-zero: {in: "3 2\n1\n-0 1\n2\nRD\n"}
      two-spaces: {in: "3  2\n1\n0 1\n2\nRD\n"}
      trailing-space: {in: "3 2\n1\n0 1\n2\nRD \n"}
      trailing-line: {in: "3 2\n1\n0 1\n2\nRD\n\n"}
      trailing-text: {in: "3 2\n1\n0 1\n2\nRD\nU\n"}
      no-width: {in: "0 2\n1\n1 0\n1\nD\n"}
      too-wide: {in: "10001 2\n1\n0 1\n2\nRD\n"}
      too-tall: {in: "3 10001\n1\n0 1\n2\nRD\n"}
      width-overflows: {in: "18446744073709551619 2\n1\n0 1\n2\nRD\n"}
      no-food: {in: "3 2\n0\n2\nRD\n"}
      missing-piece: {in: "3 2\n2\n0 1\n2\nRD\n"}
      food-below-board: {in: "3 2\n1\n2 1\n2\nRD\n"}
      food-right-of-board: {in: "2 3\n1\n1 2\n2\nRD\n"}
      food-under-start: {in: "3 2\n1\n0 0\n2\nRD\n"}
      food-under-head: {in: "3 2\n2\n0 1\n0 1\n1\nR\n"}
      food-under-tail: {in: "3 2\n2\n0 1\n0 0\n1\nR\n"}
      food-under-body: {in: "3 2\n3\n0 1\n0 2\n0 1\n2\nRR\n"}
      no-moves: {in: "3 2\n1\n0 1\n0\n\n"}
      fewer-moves-than-k: {in: "3 2\n1\n0 1\n3\nRD\n"}
      more-moves-than-k: {in: "3 2\n1\n0 1\n1\nRD\n"}
      small-letter: {in: "3 2\n1\n0 1\n2\nRd\n"}
      bad-letter-after-death: {in: "3 2\n1\n0 1\n2\nUX\n"}
      too-many-moves: Route.java 2 1 r (LR)100000
      too-much-food-for-classic:
        generate: Route.java 52 1 r51
        yaml:
          input_validator_args: [--max-food, "50", --max-moves, "10000"]
      too-many-moves-for-classic:
        generate: Route.java 2 1 r (LR)5000
        yaml:
          input_validator_args: [--max-food, "50", --max-moves, "10000"]

  invalid_output:
    data:
      nothing: {in: "2 1\n1\n0 1\n3\nRRL\n", ans: "1\n-1\n", out: ""}
      no-game-over: {in: "2 1\n1\n0 1\n3\nRRL\n", ans: "1\n-1\n", out: "1\n"}
      plays-on: {in: "2 1\n1\n0 1\n3\nRRL\n", ans: "1\n-1\n", out: "1\n-1\n-1\n"}
      wrong-score: {in: "2 1\n1\n0 1\n3\nRRL\n", ans: "1\n-1\n", out: "2\n-1\n"}
      decimal-point: {in: "2 1\n1\n0 1\n3\nRRL\n", ans: "1\n-1\n", out: "1.0\n-1\n"}

  valid_output:
    data:
      one-line: {in: "2 1\n1\n0 1\n3\nRRL\n", ans: "1\n-1\n", out: "1 -1\n"}
      blank-lines: {in: "2 1\n1\n0 1\n3\nRRL\n", ans: "1\n-1\n", out: "\n1 \n\n-1\n\n"}
