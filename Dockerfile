FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --no-audit --no-fund && npm pack --pack-destination /tmp

FROM node:22-bookworm-slim
# Backups are made with its tools, which must be no older than the database.
RUN apt-get update && apt-get install -y --no-install-recommends postgresql-client \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /tmp/campus-desk-*.tgz /tmp/
# The optional package stands in for node:sqlite, which this Node has.
RUN npm install --global --omit=optional /tmp/campus-desk-*.tgz \
  && rm /tmp/campus-desk-*.tgz \
  && install -d -o node -g node /data /backups
USER node
VOLUME /data
EXPOSE 8720
# HTTPS, unless a proxy is named. The check sends nothing secret, so any certificate will do.
HEALTHCHECK CMD ["env", "NODE_TLS_REJECT_UNAUTHORIZED=0", "node", "-e", "Promise.any(['https', 'http'].map((scheme) => fetch(scheme + '://127.0.0.1:8720/health'))).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["campus-desk-server", "--data", "/data", "--host", "0.0.0.0", "--port", "8720"]
