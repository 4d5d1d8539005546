import { launchChrome, provideChrome } from './chrome';

/** A page keeps its emulated size, but only the part inside the window is put on screen. */
const args = ['--window-size=500,200'];

/**
 * Finds or installs the browser before any test's time limit runs, and starts one for each worker.
 * Workers cannot share one: each would be told of every page of the others.
 */
export async function setup(project) {
  process.env.CHROME_BIN = await provideChrome();
  const browsers = await Promise.all(
    Array.from({ length: project.vitest.config.maxWorkers }, () => launchChrome({ args })),
  );
  const endpoints = browsers.map((browser) => browser.wsEndpoint());
  // Only the workers drive them.
  await Promise.all(browsers.map((browser) => browser.disconnect()));
  project.provide('browserEndpoints', endpoints);
  return () => Promise.all(browsers.map((browser) => browser.close()));
}
