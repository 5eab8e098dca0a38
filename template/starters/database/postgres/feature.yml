# With --engine postgres, the keys of this folder replace those of the folder above.
node: "20.19"
dependencies:
  python: { "psycopg[binary]": ">=3.3,<4", certifi: ">=2025.1.31" }
  typescript: { pg: ^8.23.1 }
types: { "@types/pg": ^8.23.1 }
settings:
  - { name: DATABASE_ALLOW_SUPERUSER, example: "false" }
  - { name: DATABASE_MAX_ROWS, example: 1000 }
  - { name: DATABASE_MAX_BYTES, example: 100000 }
  - { name: DATABASE_TIMEOUT, example: 10 }
checks:
  - { tool: list_tables, setting: DATABASE_URL }
  - { tool: query, arguments: { sql: SELECT 1 }, setting: DATABASE_URL }
# The functions that a read-only transaction does not stop, as regular expressions.
acting:
  - pg_(terminate|cancel)_backend|pg_notify|set_config|pg_(try_)?advisory_\w+
  - dblink(_(connect|connect_u|exec|open|send_query))?|pg_background_launch
  - pg_read_(binary_)?file|pg_stat_file|pg_ls_\w+|pg_file_\w+|pg_logdir_ls
  - lo_(import|export|create?|from_bytea|put|unlink|truncate(64)?)|lowrite
  - pg_reload_conf|pg_rotate_logfile|pg_log_\w+|pg_stat_(statements_)?reset\w*
  - pg_promote|pg_switch_wal|pg_create_restore_point|pg_wal_replay_(pause|resume)
  - pg_backup_(start|stop)|pg_(start|stop)_backup|pg_import_system_collations
  - pg_(create|copy|drop|sync)_\w*replication_slots?|pg_replication_slot_advance
  - pg_logical_(emit_message|slot_get_\w+)|pg_replication_origin_(create|drop|advance)
  - pg_replication_origin_\w+_(setup|reset)|pg_(restore|clear)_\w+_stats
  - brin_(de)?summarize_\w+|gin_clean_pending_list|heap_force_\w+
  - pg_truncate_visibility_map|pg_buffercache_evict\w*
files:
  samples/shop.sql: |
    {% filter indent(4, first=true) %}{% include "template/starters/database/postgres/shop.sql" %}{% endfilter %}
