# Three images, for compose.yaml: caddy, coturn and, last and by default, the site.

FROM node:24-bookworm-slim AS node

FROM rust:1.96-bookworm AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/node
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /app
# The packages get a layer that a change to the source leaves alone.
COPY Cargo.toml package.json package-lock.json ./
COPY scripts/lib/toolchain.sh scripts/lib/
RUN bash -euc '. scripts/lib/toolchain.sh'
COPY . .
RUN scripts/package /package

# The package, unpacked beside the locked versions of what it runs on.
FROM node AS package
WORKDIR /app
COPY package.json package-lock.json ./
# Not --omit=dev, which would keep Vitest as an optional peer of Wrangler's.
RUN npm pkg delete devDependencies && npm install --no-audit --no-fund
COPY --from=build /package /package
RUN tar -xzf /package/*.tgz --strip-components=1 --no-same-owner && rm package-lock.json
# So that `node host/backup.ts` works here as it does in a checkout.
RUN mkdir host && for name in serve backup restore; do ln -s ../dist/$name.js host/$name.ts; done

FROM caddy:2.11 AS caddy
RUN mkdir /certificates /shared && chown 1000:1000 /certificates /shared
COPY host/caddy /facecard
ENV XDG_DATA_HOME=/certificates FACECARD_SHARED=/shared
USER 1000:1000
CMD ["/facecard/start"]

FROM rust:1.96-bookworm AS guard
COPY host/coturn/own-ports.c .
RUN cc -O2 -shared -fPIC -o /own-ports.so own-ports.c

FROM debian:bookworm-slim AS coturn
RUN apt-get update && apt-get install -y --no-install-recommends coturn && rm -rf /var/lib/apt/lists/*
RUN mkdir /shared && chown 1000:1000 /shared
COPY host/coturn /facecard
COPY --from=guard /own-ports.so /facecard/
ENV FACECARD_SHARED=/shared
USER 1000:1000
CMD ["/facecard/start"]

FROM node AS site
# workerd trusts the system's certificates when it calls a sign-in provider.
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates && rm -rf /var/lib/apt/lists/*
RUN mkdir /data /shared && chown 1000:1000 /data /shared
WORKDIR /app
COPY --from=package /app ./
RUN ln -s /app/dist/cli.js /usr/local/bin/facecard-site
ENV FACECARD_DATA=/data FACECARD_SHARED=/shared PORT=8787 BIND=0.0.0.0 ISSUER_HOST=0.0.0.0
USER 1000:1000
VOLUME /data
EXPOSE 8787
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["facecard-site", "serve"]
