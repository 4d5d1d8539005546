import { deleteProfile, killChrome, launchChrome, newProfile, provideChrome } from './chrome';

/** A page keeps its emulated size, but only the part inside the window is put on screen. */
const args = ['--window-size=500,200'];

/**
 * Finds or installs the browser before any test's time limit runs, and starts one for each worker.
 * Workers cannot share one: each would be told of every page of the others.
 */
export async function setup(project) {
  process.env.CHROME_BIN = await provideChrome();
  const profiles = Array.from({ length: project.vitest.config.maxWorkers }, newProfile);
  const browsers = await Promise.all(profiles.map((profile) => launchChrome({ profile, args })));
  const endpoints = browsers.map((browser) => browser.wsEndpoint());
  // Only the workers drive them.
  await Promise.all(browsers.map((browser) => browser.disconnect()));
  project.provide('browserEndpoints', endpoints);
  project.provide('installsUnasked', project.name !== 'browser');
  return async () => {
    await Promise.all(browsers.map(killChrome));
    profiles.forEach(deleteProfile);
  };
}
