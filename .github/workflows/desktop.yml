name: Desktop

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: desktop-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    name: Lint, types, unit tests and Chromium
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq fonts-noto-cjk
      - run: npm test

  electron:
    name: Electron on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci --ignore-scripts
      - name: Get Electron's binary
        run: node node_modules/electron/install.js
      - name: Get the Chromium that Playwright's fixtures start
        run: npx playwright install --with-deps chromium
      - name: Get Chinese fonts, and let Chromium's sandbox run
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y -qq fonts-noto-cjk xvfb
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run build
      # One worker, since windows compete for the focus and the clipboard.
      - name: Run the end-to-end suite in Electron
        run: ${{ runner.os == 'Linux' && 'xvfb-run -s "-screen 0 1600x1000x24"' || '' }} npx playwright test --project=electron --workers=1
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results-${{ runner.os }}
          path: test-results
      - name: Build the installers
        if: ${{ !cancelled() }}
        run: npm run installers
        env:
          # Ad hoc signing on macOS uses no secret, and is otherwise skipped for a pull request.
          CSC_FOR_PULL_REQUEST: "true"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: installers-${{ runner.os }}
          path: release/Casewright-*
          if-no-files-found: error
