# The game on real Windows, macOS and ARM computers. This workflow has never been run.
name: Systems

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  play:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-latest, windows-11-arm, macos-latest, macos-15-intel, ubuntu-latest, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4

      # Runners have Pythons, so the download is started directly. It proves the checksums in scripts/uv.txt.
      - name: Fetch uv and a Python
        if: runner.os != 'Windows'
        run: sh scripts/get_python.sh
      - name: Fetch uv and a Python on Windows
        if: runner.os == 'Windows'
        shell: cmd
        run: scripts\get_python.cmd

      # The recordings are not in the repository, so a rendered line is all that is heard.
      - name: Set up, play, save, resume, speak and hear
        if: runner.os != 'Windows'
        run: ./run test-systems -k "native and not recordings"
      - name: Set up, play, save, resume, speak and hear on Windows
        if: runner.os == 'Windows'
        shell: cmd
        run: run.cmd test-systems -k "native and not recordings"
