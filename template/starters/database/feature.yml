order: 3
node: "24.16"
components:
  { tools: [describe_table, list_tables, query], resources: [schema], prompts: [analyze_data] }
settings:
  - { name: DATABASE_PATH, example: samples/shop.sql, data: file }
  - { name: DATABASE_MAX_ROWS, example: 1000 }
  - { name: DATABASE_MAX_BYTES, example: 100000 }
  - { name: DATABASE_TIMEOUT, example: 10 }
checks:
  - { tool: list_tables, setting: DATABASE_PATH }
  - { tool: query, arguments: { sql: SELECT 1 }, setting: DATABASE_PATH }
