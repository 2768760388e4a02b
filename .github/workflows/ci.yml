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
  test:
    name: ${{ matrix.os }}, Node ${{ matrix.node }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: ["20.19"]
        include:
          - { os: ubuntu-latest, node: "22" }
          - { os: ubuntu-latest, node: "24" }
    steps:
      - uses: actions/checkout@v4
        with:
          # The install tests fetch from this checkout as they would from a git URL.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm

      # Each runner comes with Chrome. Windows has no tmux, so the terminal tests skip there.
      - if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -y -qq tmux
      - if: runner.os == 'macOS'
        run: brew install tmux

      # First, so that a fresh clone proves that this one command installs and builds.
      - run: npm test
      - run: npm run lint
      - run: npm run typecheck
      - run: npx tsx autograder/tools/build/starters.ts --check
      - run: node dist/node/arcade.js audit --seeds 20
      - run: npm run test:install

  browsers:
    name: Firefox and WebKit
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: "24"
          cache: npm
      # The runner comes with Firefox.
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq webkit2gtk-driver xvfb
      - run: npm run test:browsers
