# A whole cluster. The secrets have no defaults: docs/deployment.md shows how to make them.
name: storegraph

x-storegraph: &storegraph
  build: { context: .., dockerfile: docker/Dockerfile }
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    DATABASE_URL: postgres://storegraph:${POSTGRES_PASSWORD:?}@postgres/storegraph
    REDIS_URL: redis://:${REDIS_PASSWORD:?}@redis
    AMQP_URL: amqp://storegraph:${RABBITMQ_PASSWORD:?}@rabbitmq
    JWT_SECRET: ${JWT_SECRET:?}
    ELASTICSEARCH_URL: ${ELASTICSEARCH_URL:-}
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
    rabbitmq: { condition: service_healthy }
    elasticsearch: { condition: service_healthy, required: false }

services:
  server:
    <<: *storegraph
    command: [serve, --host, 0.0.0.0, --no-worker, --processes, "2"]
    ports: ["127.0.0.1:4000:4000"]

  worker:
    <<: *storegraph
    command: [worker]

  postgres:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: storegraph
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, storegraph]
      interval: 5s
      start_period: 60s

  redis:
    image: redis:8
    restart: unless-stopped
    # Everything in Redis is rebuilt from PostgreSQL, so it needs no disk.
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?}
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s

  rabbitmq:
    image: rabbitmq:4
    restart: unless-stopped
    # RabbitMQ files its data under its host name.
    hostname: rabbitmq
    environment:
      RABBITMQ_DEFAULT_USER: storegraph
      RABBITMQ_DEFAULT_PASS: ${RABBITMQ_PASSWORD:?}
    volumes: ["rabbitmq:/var/lib/rabbitmq"]
    healthcheck:
      test: [CMD, gosu, rabbitmq, rabbitmq-diagnostics, --quiet, check_port_connectivity]
      interval: 10s
      start_period: 60s

  elasticsearch:
    profiles: [elasticsearch]
    image: opensearchproject/opensearch:3
    restart: unless-stopped
    # It publishes no port, so only the other services reach it.
    environment:
      discovery.type: single-node
      DISABLE_SECURITY_PLUGIN: "true"
      DISABLE_INSTALL_DEMO_CONFIG: "true"
    volumes: ["elasticsearch:/usr/share/opensearch/data"]
    healthcheck:
      test:
        [
          CMD,
          curl,
          --fail,
          --silent,
          "http://127.0.0.1:9200/_cluster/health?wait_for_status=yellow",
        ]
      interval: 10s
      start_period: 120s

volumes:
  postgres:
  rabbitmq:
  elasticsearch:
