name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: swift:6.3.1-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
