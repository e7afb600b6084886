problem_format_version: 2025-09
type: scoring
name: Snake Game
uuid: 2540d215-89bd-40aa-ab4a-81040d5c2ee3
source: After LeetCode 353, Design Snake Game
license: cc0
rights_owner: Krait authors
limits:
  time_limit: 2
  memory: 512
keywords: [simulation, deque, hash set]
