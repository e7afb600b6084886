problem_format_version: 2025-09
name: Maximum Subarray
uuid: 7e3ad479-b6f7-43ae-bc31-0fae0b55ee5b
limits:
  time_limit: 1
  memory: 256
