input_validator_args: [--max-food, "50", --max-moves, "10000"]
