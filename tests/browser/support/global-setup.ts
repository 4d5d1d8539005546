import { provideChrome } from './chrome';

/** Finds or installs the browser once, before any test's time limit runs. */
export async function setup() {
  process.env.CHROME_BIN = await provideChrome();
}
