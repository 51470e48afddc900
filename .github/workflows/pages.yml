name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    # One at a time, so that an older commit is never published after a newer.
    concurrency: test-${{ github.ref }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: "22"
      - uses: actions/cache@v4
        with:
          path: .cache/site-*
          key: releases-${{ hashFiles('py/tasks/earlier.py') }}
      - run: .ci/run

  # Publishing does not wait for these.
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    continue-on-error: true
    timeout-minutes: 45
    env:
      YACHT_REQUIRED: solver
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v6
        with:
          node-version: "22"
      - run: python build.py check
      - run: python build.py test

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    concurrency: pages
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - id: pages
        uses: actions/configure-pages@v6
      # The build needs only the runner's own Python and Node.
      - run: python3 build.py build
        env:
          YACHT_SITE_URL: ${{ steps.pages.outputs.base_url }}
          YACHT_ISSUES_URL: ${{ github.server_url }}/${{ github.repository }}/issues
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
