# Not run by the project's checks. It expects nginx on the host, with deploy/nginx.conf.
# Put the three required values, and any other settings, in deploy/.env. Then:
#   docker compose -f deploy/compose.yaml up -d
#   docker compose -f deploy/compose.yaml exec wangxiao wangxiao school create …
services:
  wangxiao:
    build: { context: .., dockerfile: deploy/Dockerfile }
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    ports: ['127.0.0.1:3000:3000']
    env_file: .env
    environment:
      DATABASE_URL: postgres://wangxiao:${DATABASE_PASSWORD:?}@postgres/wangxiao
      SECRET_KEY: ${SECRET_KEY:?}
      PUBLIC_URL: ${PUBLIC_URL:?}
      # The host reaches a container from Docker's private network.
      TRUST_PROXY: uniquelocal
    volumes: [data:/data]
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:16-bookworm
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: wangxiao
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U wangxiao
      interval: 5s

volumes:
  data:
  postgres:
