FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags=-s -o /out/parlor . && mkdir /out/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/parlor /parlor
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
# `parlor doctor` needs a temporary folder, and /data is the only one that can be written.
ENV HTTP_ADDR=:8080 TMPDIR=/data
HEALTHCHECK --interval=30s --timeout=10s --start-period=1m CMD ["/parlor", "health"]
ENTRYPOINT ["/parlor"]
