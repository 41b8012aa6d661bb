# The base images are arguments so that a mirror, or a locally made image, can stand in.
ARG BUILD_IMAGE=docker.io/library/rust:1.95-slim-bookworm
ARG RUN_IMAGE=docker.io/library/debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM ${RUN_IMAGE}
RUN useradd --uid 10001 --user-group oncebitten && install -d -o oncebitten -g oncebitten /data
COPY --from=build /source/target/release/oncebitten /usr/local/bin/oncebitten
USER 10001:10001
WORKDIR /data
VOLUME /data
ENV ONCEBITTEN_BIND=0.0.0.0:3000 ONCEBITTEN_DATABASE=/data/oncebitten.db
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["oncebitten", "health"]
ENTRYPOINT ["oncebitten"]
