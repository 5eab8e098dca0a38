name: CI

on:
  push:
    branches: [main]
  pull_request:
  # No lock file is committed, so each run takes the newest dependencies. This one finds out
  # about a release that breaks us even when nothing has been pushed.
  schedule:
    - cron: "17 5 * * 1"

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # The update tests need the template's history.
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v3
      - run: sudo --preserve-env env "PATH=$PATH" bash .ci/run

  # What a user does first, on each system. The rest of the suite needs Linux.
  platforms:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        language: [python, typescript]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v7
        with:
          python-version: "3.x"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: pip install .
      - name: Create, extend, test, connect and update each starter
        env:
          LANGUAGE_FLAG: ${{ matrix.language }}
        run: |
          git config --global user.name CI
          git config --global user.email ci@example.com
          for starter in blank notes database dev-tools api; do
            mcp-new create "$RUNNER_TEMP/$starter" --language "$LANGUAGE_FLAG"
            cd "$RUNNER_TEMP/$starter"
            mcp-new add tool convert amount:float
            mcp-new call convert amount=2
            if [ -f package.json ]; then npm test; else uv run pytest; fi
            mcp-new check
            mcp-new install cursor --scope project
            git add --all
            git commit -m "Add a tool"
            mcp-new update --set transport=http
          done
