FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN node scripts/build.mjs

# The full image has a compiler, for a platform that SQLite has no ready-made binary for.
FROM node:24-bookworm AS dependencies
WORKDIR /app
COPY package.json package-lock.json ./
COPY scripts/build.mjs scripts/
# The optional ones include all of TypeScript.
RUN npm ci --omit=dev --omit=optional --no-audit --no-fund

FROM node:24-bookworm-slim
ENV NODE_ENV=production HOLDOUT_DATA=/data
WORKDIR /app
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/server/cli.mjs /usr/local/bin/holdout && install -d -o node -g node -m 700 /data
USER node
EXPOSE 2567
CMD ["holdout", "serve"]
