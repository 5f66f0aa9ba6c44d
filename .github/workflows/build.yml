name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test-linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # .ci/run installs Debian 12's packages.
    container:
      image: node:22-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run
      - uses: actions/upload-artifact@v5
        if: failure()
        with:
          name: test-results-Linux
          path: test-results

  test-desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - name: Install poppler, which reads the printed pages
        uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: poppler
          create-args: --channel conda-forge poppler
      - name: Make room for the window
        if: runner.os == 'Windows'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - run: npm ci
      - run: npm test
      - run: npm run test:window
        # A login shell has poppler on its path.
        shell: bash -el {0}
      - uses: actions/upload-artifact@v5
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results

  installers:
    needs: [test-linux, test-desktop]
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      CAMPUS_DESK_UPDATE_FEED: ${{ vars.CAMPUS_DESK_UPDATE_FEED }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - name: Build unsigned
        if: github.ref_type != 'tag'
        run: npm run installers
      - name: Build and sign
        if: github.ref_type == 'tag'
        shell: bash
        env:
          WIN_CSC_LINK: ${{ secrets.WIN_CSC_LINK }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WIN_CSC_KEY_PASSWORD }}
          CSC_LINK: ${{ secrets.CSC_LINK }}
          CSC_KEY_PASSWORD: ${{ secrets.CSC_KEY_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        # A missing secret arrives empty, which macOS would take for a path; Windows would fall back on Apple's certificate.
        run: |
          if [ -z "$CSC_LINK" ] || [ "$RUNNER_OS" != macOS ]; then unset CSC_LINK CSC_KEY_PASSWORD; fi
          npm run installers
      - uses: actions/upload-artifact@v5
        with:
          name: installers-${{ runner.os }}
          path: |
            dist/campus-desk-*
            dist/latest*.yml
          if-no-files-found: error
