# Two shards on PostgreSQL. Put COMPOSE_FILE=compose.sharded.yaml in .env, and run: docker compose up -d --build
# There COMPOSE_PROFILES=backup adds daily backups. See docs/deploy.md.
name: tapete

x-database: &database
  TAPETE_DATABASE_URL: ${TAPETE_DATABASE_URL:-postgresql+asyncpg://tapete@postgres/tapete}
  PGPASSWORD: ${POSTGRES_PASSWORD:-} # outside the address, where it would need escaping

x-shard: &shard
  extends: {file: compose.base.yaml, service: serving}
  depends_on:
    postgres:
      condition: service_healthy

x-shard-environment: &shard-environment
  <<: *database
  TAPETE_SHARD_COUNT: "2"

services:
  shard-0:
    <<: *shard
    environment:
      <<: *shard-environment
      TAPETE_SHARD_IDS: "0"
    ports: ["127.0.0.1:8080:8080"]

  shard-1:
    <<: *shard
    environment:
      <<: *shard-environment
      TAPETE_SHARD_IDS: "1"
    ports: ["127.0.0.1:8081:8080"]

  sharded-backup:
    extends: {file: compose.base.yaml, service: backing-up}
    profiles: [backup, sharded-backup]
    environment: *database

  postgres:
    extends: {file: compose.base.yaml, service: hardened}
    image: postgres:17-bookworm
    user: postgres
    environment:
      POSTGRES_USER: tapete
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    tmpfs: [/tmp, "/var/run/postgresql:mode=1777"]
    healthcheck:
      # Over TCP: while it creates the database, the image runs a server on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tapete]
      interval: 5s
      timeout: 5s
      retries: 12

volumes:
  data:
  backups:
  postgres:
