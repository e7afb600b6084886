problem_format_version: 2025-09
type: pass-fail
name: Snake and Priest
uuid: 1a9d395e-69a1-47f5-a97f-7d17d1878ea2
source: After TCS CodeVita, SnakeAndPriest
license: cc0
rights_owner: Krait authors
limits:
  time_limit: 1
  memory: 256
keywords: [simulation, modular arithmetic]
