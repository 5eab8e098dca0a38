services:
  server:
    build: .
    image: "team"
    ports:
      - "127.0.0.1:${MCP_PORT:-8000}:8000"
    depends_on:
      settings: { condition: service_completed_successfully, restart: true }
    volumes:
      - type: volume
        source: settings
        target: /app/.env
        read_only: true
        volume: { subpath: .env }
    environment: # These win over .env.
      MCP_TRANSPORT: http
      MCP_HOST: 0.0.0.0
      MCP_PORT: "8000"
      MCP_SERVICE_NAMES: server # The name that other services call it by.
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s
    restart: unless-stopped

  # The server reads .env itself, since Compose would change a value that holds $ or a backslash.
  # The file is private to you, so this makes a copy that is private to the server's user.
  settings:
    image: busybox:1.37
    command:
      - sh
      - -ec
      - |
        umask 077
        if [ -e /project/.env ]; then cat /project/.env; fi > /settings/.env
        chown 10001:10001 /settings/.env
    env_file: [{ path: .env, required: false }] # So that `up` notices a change.
    volumes: [".:/project:ro", "settings:/settings"]
    network_mode: none

volumes:
  settings:
