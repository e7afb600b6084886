max_score: 60
score_aggregation: pass-fail
input_validator_args: [--max-food, "50", --max-moves, "10000"]
