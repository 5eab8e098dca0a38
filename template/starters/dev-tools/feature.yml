order: 4
uses: [files]
components:
  tools: [current_datetime, read_file, web_search]
  resources: [recent_logs, system_info]
  prompts: [code_review]
dependencies:
  python: { httpx2: ">=2.18,<3", tzlocal: ">=5.3,<6" }
settings:
  - { name: FILES_ROOT, example: samples, data: directory }
  - { name: FILES_MAX_BYTES, example: 256000 }
  - { name: LOG_FILE, example: samples/app-log.txt }
  - { name: SEARCH_URL, example: "https://api.duckduckgo.com/" }
  - { name: SEARCH_TIMEOUT, example: 10 }
checks:
  - { tool: read_file, arguments: { path: . } }
  - { resource: "logs://app/recent", setting: LOG_FILE }
