# From the repository's root: docker build -f docker/Dockerfile -t storegraph .
FROM node:24-slim AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/bin bin
COPY --from=build /app/dist dist
COPY --from=build /app/node_modules node_modules
RUN install -d -o node -g node /data && ln -s /app/bin/storegraph.js /usr/local/bin/storegraph
USER node
ENV NODE_ENV=production STOREGRAPH_DATA=/data PORT=4000
VOLUME /data
EXPOSE 4000
HEALTHCHECK --interval=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["storegraph"]
CMD ["serve", "--host", "0.0.0.0"]
