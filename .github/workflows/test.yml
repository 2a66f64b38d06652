name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.93.1 --profile default && rustup default 1.93.1
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/kgomo
            ~/.cargo/registry
          key: test-${{ hashFiles('Cargo.lock', 'scripts/setup.sh') }}
          restore-keys: test-
      # The room's tests make network namespaces.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: screenshots
          path: /tmp/kgomo-*.png
          if-no-files-found: ignore
