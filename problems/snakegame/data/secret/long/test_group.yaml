max_score: 40
score_aggregation: pass-fail
input_validator_args: [--max-food, "100000", --max-moves, "200000"]
