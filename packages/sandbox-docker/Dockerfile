# The default image of the Docker and Kubernetes providers:
#   docker build -t localhost/kerf-sandbox:latest packages/sandbox-docker
# Commands have no network by default, so add what your projects need to build and test.
ARG BASE=node:24-bookworm-slim
FROM ${BASE}

RUN apt-get update \
  && apt-get install -y --no-install-recommends build-essential ca-certificates git procps python3 python3-venv ripgrep \
  && rm -rf /var/lib/apt/lists/*

USER 1000:1000
WORKDIR /workspace
