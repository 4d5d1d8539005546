import { defineConfig } from 'vitest/config';

/** Tests that play the production build, which must be in `dist/` already. */
const inBrowser = (name: string) => ({
  test: {
    name,
    include: [`tests/${name}/**/*.test.ts`],
    globalSetup: ['tests/browser/support/global-setup.ts'],
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
});

export default defineConfig({
  test: {
    // A browser test mostly waits, so two run at once even on two cores.
    maxWorkers: 2,
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/unit/**/*.test.ts'],
          setupFiles: ['tests/support/seed.ts'],
          testTimeout: 60_000,
        },
      },
      ...['browser', 'faults', 'engines'].map(inBrowser),
    ],
  },
});
