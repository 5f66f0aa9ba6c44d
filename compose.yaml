# Set DOMAIN and DB_PASSWORD (letters and digits) in a file named .env, then: docker compose up -d
# Set BACKUPS there to a folder on another disk, which user 1000 may write to.
services:
  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: campus
      POSTGRES_PASSWORD: ${DB_PASSWORD:?Set DB_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=campus]
      interval: 5s

  server:
    build: .
    restart: unless-stopped
    # It has no published port, so whatever reaches it has come through the proxy.
    command: [--trust-proxy, uniquelocal, --backup-folder, /backups]
    environment:
      CAMPUS_DESK_DB: postgres://campus:${DB_PASSWORD}@database/campus
    volumes:
      - files:/data
      - ${BACKUPS:-backups}:/backups
    depends_on:
      database:
        condition: service_healthy

  proxy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN:?Set DOMAIN} --to server:8720
    ports: ['80:80', '443:443']
    volumes:
      - certificates:/data
    depends_on: [server]

volumes:
  database:
  files:
  backups:
  certificates:
