# Rollbook on PostgreSQL, behind a proxy. Keep ROLLBOOK_MASTER_KEY in .env: see docs/operations.md.
#   docker compose up --build --scale rollbook=3
services:
  proxy:
    image: caddy:2.11
    environment:
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-}
    ports: ['${PORT:-3000}:80']
    volumes: ['./Caddyfile:/etc/caddy/Caddyfile:ro']
    depends_on: [rollbook]
    restart: unless-stopped

  rollbook:
    build: .
    # As process 1, a node that is still starting would not hear SIGTERM.
    init: true
    environment:
      DATABASE_URL: postgresql://rollbook:${POSTGRES_PASSWORD:-rollbook}@postgres/rollbook
      ROLLBOOK_MASTER_KEY: '${ROLLBOOK_MASTER_KEY:?make one with: openssl rand -hex 32}'
      ROLLBOOK_APP_KEY: ${ROLLBOOK_APP_KEY:-}
      ROLLBOOK_PAGES_KEY: ${ROLLBOOK_PAGES_KEY:-}
      ROLLBOOK_METRICS_TOKEN: ${ROLLBOOK_METRICS_TOKEN:-}
      ROLLBOOK_RATE_LIMIT: ${ROLLBOOK_RATE_LIMIT:-}
      ROLLBOOK_GUEST_LIMIT: ${ROLLBOOK_GUEST_LIMIT:-}
      ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: ${ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE:-}
      ROLLBOOK_LOG_LEVEL: ${ROLLBOOK_LOG_LEVEL:-}
      # Caddy, and the proxy before it. Caddy passes on no address from a proxy that it does not trust.
      ROLLBOOK_TRUST_PROXY: ${ROLLBOOK_TRUST_PROXY:-2}
    depends_on:
      postgres: { condition: service_healthy }
    stop_grace_period: 30s
    restart: unless-stopped

  postgres:
    # A newer major version cannot open this one's volume.
    image: postgres:17
    environment:
      POSTGRES_USER: rollbook
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-rollbook}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=rollbook]
      interval: 2s
      retries: 30
    restart: unless-stopped

  # For whoever witnesses, on a machine that the operator cannot reach into: see docs/witnesses.md.
  #   docker compose up --build witness
  witness:
    profiles: [witness]
    build: .
    init: true
    command: [rollbook, witness]
    environment:
      ROLLBOOK_MASTER_KEY: '${ROLLBOOK_MASTER_KEY:?make one with: openssl rand -hex 32}'
      ROLLBOOK_WITNESS_TOKEN: ${ROLLBOOK_WITNESS_TOKEN:-}
      ROLLBOOK_RATE_LIMIT: ${ROLLBOOK_RATE_LIMIT:-}
      ROLLBOOK_TRUST_PROXY: ${ROLLBOOK_TRUST_PROXY:-}
      ROLLBOOK_LOG_LEVEL: ${ROLLBOOK_LOG_LEVEL:-}
    ports: ['${WITNESS_PORT:-3100}:3000']
    volumes: ['witness:/data']
    restart: unless-stopped

volumes:
  witness:
  postgres:
