# Guards fight difficulty. bossrush marks the lines at fault, and writes the job's summary.
name: Balance

on:
  pull_request:
  push:
    branches: [main, master]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - id: install
        run: npm ci
      - id: check
        run: npx --no-install bossrush check scenarios --baseline baseline.json --out balance
      - name: Say why there is no report
        if: ${{ always() && (steps.check.outcome == 'skipped' || steps.check.outcome == 'cancelled') }}
        run: echo "The check did not finish. An earlier step failed, or the job was stopped. See its log." >> "$GITHUB_STEP_SUMMARY"
      - id: upload
        uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: balance
          path: balance
          if-no-files-found: ignore
