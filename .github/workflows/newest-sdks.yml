# Runs each starter's own tests on the newest SDK releases, whatever its manifest allows.
# A failure here is early notice: of a break in a minor release, or of the work in a major one.
name: Newest SDKs

on:
  schedule:
    - cron: "43 4 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  generated:
    strategy:
      fail-fast: false
      matrix:
        language: [python, typescript]
        auth: [token, oauth]
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v7
        with:
          python-version: "3.x"
      - uses: actions/setup-node@v7
        with:
          node-version: lts/*
      - run: pip install .
      - env:
          LANGUAGE_FLAG: ${{ matrix.language }}
          AUTH: ${{ matrix.auth }}
        run: |
          for starter in blank notes database dev-tools api; do
            .ci/newest-sdks "$RUNNER_TEMP/$starter" --language "$LANGUAGE_FLAG" --auth "$AUTH"
          done
