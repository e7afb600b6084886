accepted:
  score: 100
accepted/deque_and_set.py:
  model_solution: true

time_limit_exceeded/scans_body.cpp:
  score: 60
  sample:
    permitted: [AC]
  secret/classic:
    permitted: [AC]

# These slips need a longer snake than the classic limits allow.
wrong_answer/{key_times_1000,score_in_16_bits}.c:
  score: 60
