name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ci:
    name: Node ${{ matrix.node }}
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    # The script installs Debian's packages. Ubuntu has Chromium only as a snap.
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --init
      # The runner's own, as Debian 12's is too old for the test.
      volumes:
        - /usr/libexec/docker/cli-plugins:/usr/libexec/docker/cli-plugins:ro
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: bash .ci/run
