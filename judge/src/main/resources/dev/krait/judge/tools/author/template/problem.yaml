problem_format_version: 2025-09
name: "{{name}}"
uuid: {{uuid}}
limits:
  time_limit: 2
  memory: 256
