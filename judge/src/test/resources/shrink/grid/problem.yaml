problem_format_version: 2025-09
name: Maze
uuid: 021bf5b4-5834-47c0-8aef-e4bfc0723a91
limits:
  time_limit: 1
  memory: 256
