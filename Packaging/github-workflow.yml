# Compares each pull request's widgets with its base. Copy this to .github/workflows in your app.
name: Vitrine

on: pull_request

permissions:
  contents: read

jobs:
  snapshots:
    runs-on: ubuntu-latest
    container: swift:6.3.1-bookworm
    steps:
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.VITRINE_REPOSITORY }}
          path: vitrine
      - run: vitrine/Scripts/set-up make && make -C vitrine install PREFIX=/usr/local

      # This is the pull request merged into its base, so the base is its first parent.
      - uses: actions/checkout@v4
        with:
          path: app
          fetch-depth: 2
          submodules: recursive
      - run: vitrine snapshot verify --base HEAD^1
        working-directory: app

      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: gallery
          path: app/vitrine-out
