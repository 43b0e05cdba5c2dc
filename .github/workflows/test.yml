name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  TURBO_TELEMETRY_DISABLED: 1

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          # pnpm comes through npx, so it is not there to be asked for its cache.
          package-manager-cache: false

      - name: Install bubblewrap, and let it make user namespaces
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq bubblewrap acl attr
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - name: Check everything, the site included
        if: runner.os == 'Linux'
        run: .ci/run
        env:
          CHROMIUM: /usr/bin/google-chrome

      # The recordings need bubblewrap, so the site is checked only on Linux.
      - name: Check the code, the exercises and the installs
        if: runner.os != 'Linux'
        shell: bash
        run: |
          npx -y pnpm@12.30.1 install --frozen-lockfile
          npm test
          npm run test:exercises
          npm run test:install
