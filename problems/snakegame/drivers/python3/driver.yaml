detect: '\bclass\s+SnakeGame\b'
entry: krait_driver.py
runtime: true
