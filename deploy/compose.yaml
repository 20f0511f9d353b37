# One bot on SQLite: docker compose up -d --build
# It reads .env in this folder, where COMPOSE_PROFILES=backup adds daily backups. See docs/deploy.md.
name: tapete

services:
  bot: # its database is the image's /data/tapete.db, unless .env names another
    extends: {file: compose.base.yaml, service: serving}
    ports: ["127.0.0.1:8080:8080"]

  backup:
    extends: {file: compose.base.yaml, service: backing-up}
    profiles: [backup]

  # These profiles once chose the shards. Whoever still gives one must not get a bot with an empty database
  # on the same token, so Compose stops at this file's name, which says what to do.
  sharded:
    image: none
    profiles: [sharded, sharded-backup]
    env_file: "For the shards, add COMPOSE_FILE=compose.sharded.yaml to .env"

volumes:
  data:
  backups:
