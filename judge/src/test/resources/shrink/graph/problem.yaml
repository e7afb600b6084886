problem_format_version: 2025-09
name: Shortest Path
uuid: f1913a1c-4be9-4ff8-bc37-80d96a582a3e
limits:
  time_limit: 1
  memory: 256
