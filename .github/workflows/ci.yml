name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          # The oldest that the course supports. The install tests fetch Node 24 for themselves.
          node-version: 20
          # pnpm comes through npx, so it is not there to be asked for its cache.
          package-manager-cache: false
      - name: Let bubblewrap make user namespaces, which AppArmor forbids on Ubuntu 24.04
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
        env:
          # Ubuntu's own Chromium is a snap.
          CHROMIUM: /usr/bin/google-chrome

  # .gitattributes keeps LF on Windows. Tests that need a sandbox insist on one only on Linux.
  macos-and-windows:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - run: npm test
      - run: npm run test:exercises
      - run: npm run test:install

  build-site:
    if: github.ref == 'refs/heads/main'
    needs: linux
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          package-manager-cache: false
      - uses: actions/configure-pages@v6
        id: pages
      - run: npx -y pnpm@12.30.1 install --frozen-lockfile
      - run: npm run docs:build
        env:
          # The repository's name, or nothing on a domain of its own.
          DOCS_BASE: ${{ steps.pages.outputs.base_path }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: docs/.vitepress/dist

  # A job of its own, so that no code of the project or of its libraries has these permissions.
  publish-site:
    needs: build-site
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v5
        id: deploy
