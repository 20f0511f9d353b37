# What the services of compose.yaml and compose.sharded.yaml have in common. Do not run this file.
services:
  hardened:
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    stop_grace_period: 60s
    logging:
      driver: local # rotates, which the default driver does not
      options: {max-size: 20m, max-file: "5"}

  tapete:
    extends: {service: hardened}
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: .env
    volumes: ["data:/data", "backups:/backups"]
    tmpfs: [/tmp]

  serving:
    extends: {service: tapete}
    entrypoint: [tapete-paced] # keeps a crash loop under Discord's limit on logins
    command: [run]
    environment:
      TAPETE_HTTP_HOST: 0.0.0.0 # inside the container; `ports` publishes it on loopback only
      TAPETE_HTTP_PORT: "8080"

  backing-up:
    extends: {service: tapete}
    volumes: ["./tapete-daily:/tapete-daily:ro,z"]
    entrypoint: [sh, /tapete-daily]
    command: [/backups, --keep, "7"]
    environment:
      DISCORD_TOKEN: "" # it has no use for the one in .env
    healthcheck:
      disable: true # the image's check asks a serving bot
