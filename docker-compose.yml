# Two nodes behind a proxy, with Redis and PostgreSQL. See docs/hosting.md.

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-checks: &checks
  interval: 5s
  timeout: 4s
  retries: 3
  start_period: 60s

x-node: &node
  <<: *service
  build: .
  init: true
  read_only: true
  cap_drop: [ALL]
  stop_grace_period: 30s
  environment:
    DATABASE_URL: postgres://holdout@postgres/holdout
    PGPASSWORD: &password ${POSTGRES_PASSWORD:-holdout}
    REDIS_URL: redis://redis
    HOLDOUT_TRUST_PROXY: ${HOLDOUT_NETWORK:-10.213.67}.0/24
    # From the shell or .env, if they are set there.
    HOLDOUT_BOT_PAUSE_MS:
    HOLDOUT_KEEP_DAYS:
    HOLDOUT_LIMIT_SCALE:
    HOLDOUT_LOG_LEVEL:
    HOLDOUT_METRICS:
    HOLDOUT_PUBLIC_URL:
    HOLDOUT_PUSH_CONTACT:
    HOLDOUT_PUSH_HOSTS:
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  healthcheck:
    <<: *checks
    test:
      - CMD
      - node
      - -e
      - 'fetch("http://127.0.0.1:2567/readyz").then(({ ok }) => process.exit(ok ? 0 : 1))'

services:
  proxy:
    <<: *service
    image: nginx:1.30-alpine
    command: [nginx, -p, /tmp, -e, stderr, -c, /etc/holdout/nginx.conf]
    ports:
      # HOLDOUT_LISTEN is an address of the host, so it applies here and not in the nodes.
      - ${HOLDOUT_LISTEN:+${HOLDOUT_LISTEN}:}${HOLDOUT_PORT:-2567}:8080
    volumes:
      - ./deploy/nginx.conf:/etc/holdout/nginx.conf:ro
      - ./deploy/nodes.conf:/etc/holdout/nodes.conf:ro
      - ./deploy/listen.conf:/etc/holdout/listen.conf:ro
    networks: [front]
    # nginx looks a name up once, as it starts. So each node keeps its address when it is recreated, and
    # the names are given here, to be known even while a node is down.
    extra_hosts:
      node-a: &address-a ${HOLDOUT_NETWORK:-10.213.67}.11
      node-b: &address-b ${HOLDOUT_NETWORK:-10.213.67}.12
    depends_on:
      node-a: { condition: service_healthy }
      node-b: { condition: service_healthy }
    healthcheck:
      <<: *checks
      test: [CMD, curl, -fs, "http://127.0.0.1:8080/readyz"]

  node-a:
    <<: *node
    networks:
      front: { ipv4_address: *address-a }
      stores:

  node-b:
    <<: *node
    networks:
      front: { ipv4_address: *address-b }
      stores:

  # It holds nothing that the nodes cannot rebuild, so it saves nothing.
  redis:
    <<: *service
    image: redis:7-alpine
    command: [redis-server, --save, "", --appendonly, "no"]
    networks: [stores]
    healthcheck:
      <<: *checks
      test: [CMD, redis-cli, ping]

  postgres:
    <<: *service
    image: postgres:15-alpine
    shm_size: 256mb
    environment:
      POSTGRES_USER: holdout
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    networks: [stores]
    healthcheck:
      <<: *checks
      # Over TCP, which is off while the image first sets the database up.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, holdout]

networks:
  front:
    ipam:
      config:
        - subnet: ${HOLDOUT_NETWORK:-10.213.67}.0/24
          # Docker hands out only these, so the address of a node that is down stays free.
          ip_range: ${HOLDOUT_NETWORK:-10.213.67}.128/25
  # No way in or out: only the nodes reach the stores.
  stores:
    internal: true

volumes:
  postgres:
