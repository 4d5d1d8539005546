import { defineConfig } from 'vitest/config';
import { artPlugin } from './src/build/art/plugin.ts';
import { languagePlugin } from './src/build/language-plugin.ts';

const inNode = (name: string) => ({
  // Badges and landscapes import their pictures, and words their catalogs.
  plugins: [artPlugin(), languagePlugin()],
  test: {
    name,
    include: [`tests/${name}/**/*.test.ts`],
    setupFiles: ['tests/support/seed.ts'],
    isolate: false,
    testTimeout: 180_000,
  },
});

/** Tests that play the production build, which must be in `dist/` already. */
const inBrowser = (name: string) => ({
  test: {
    name,
    include: [`tests/${name}/**/*.test.ts`],
    tags: [{ name: 'main-path' }],
    globalSetup: ['tests/browser/support/global-setup.ts'],
    // A worker keeps its modules and its browser from one file to the next.
    isolate: false,
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
});

/** Tests of the built server, with `redis-server` and `nginx` from the `PATH`. */
const withServers = {
  test: {
    name: 'server',
    include: ['tests/server/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 20 } },
  },
};

export default defineConfig({
  test: {
    // A browser test often waits, so three run at once even on two cores.
    maxWorkers: 3,
    projects: [
      ...['unit', 'sweeps'].map(inNode),
      withServers,
      ...['browser', 'faults', 'engines'].map(inBrowser),
    ],
  },
});
