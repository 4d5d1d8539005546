name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    # This image comes with Chrome, which the browser tests play in.
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          # The upgrade test builds each released commit.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: npm ci --ignore-scripts
      - run: npm test
      - run: npm run test:sweeps
      - run: sudo apt-get update && sudo apt-get install -y fonts-noto-cjk fonts-tlwg-loma-otf redis-server nginx
      - run: npm run test:server
      - run: npm run test:browser
      - run: npm run test:faults
