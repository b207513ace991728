# These services have never been started.
# The file passes `docker compose config`. Its settings go in a file named .env; see docs/hosting.md.
services:
  holmgang:
    build: .
    restart: unless-stopped
    ports:
      - "${PUBLISH:-3000}:3000"
    environment:
      PUBLIC_URL: ${PUBLIC_URL:?a container cannot see the address that players use, such as http://192.168.1.20:3000}
      BASE_PATH: ${BASE_PATH:-}
      DATABASE_URL: ${DATABASE_URL:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      RATE_FACTOR: ${RATE_FACTOR:-}
      TABLE_PASSWORD: ${TABLE_PASSWORD:-}
      MAX_STORAGE_MB: ${MAX_STORAGE_MB:-}
      EXPIRE_DAYS: ${EXPIRE_DAYS:-}
      DAILY_BACKUPS: ${DAILY_BACKUPS:-}
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  postgres:
    profiles: [postgres]
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: holmgang
      # The image will not start without one. Requiring it here would require it of those who use SQLite too.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new database listens only on a socket file.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=holmgang]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
