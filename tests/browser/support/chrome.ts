import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/opt/google/chrome/chrome',
  '/snap/bin/chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) =>
    process.env[name] ? [join(process.env[name], 'Google/Chrome/Application/chrome.exe')] : [],
  ),
];
const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  // The address bar's pop-ups are pages too, and cost about a second of processor time to load.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI',
  // Each navigation would start a process for a next page that never comes.
  '--disable-features=SpareRendererForSitePerProcess',
];

/** For the scripts that a bare Debian cannot show. */
const FONTS = ['fonts-noto-cjk', 'fonts-tlwg-loma-otf'];

const isRoot = process.getuid?.() === 0;

export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The path of Chrome or Chromium. If the machine has neither, installs one and says so. */
export async function provideChrome() {
  const { CHROME_BIN } = process.env;
  if (CHROME_BIN && !existsSync(CHROME_BIN))
    throw new Error(`CHROME_BIN is no file: ${CHROME_BIN}`);
  const installed = CHROME_BIN || (onPath(...NAMES) ?? USUAL_PLACES.find(existsSync));
  if (installed) return installed;
  return isRoot && onPath('apt-get') ? installWithApt() : download();
}

function installWithApt() {
  console.log('No Chrome or Chromium was found. Installing the chromium package with apt.');
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-y', '-qq', 'chromium', ...FONTS], options);
  return onPath('chromium');
}

async function download() {
  const { install } = await import('@puppeteer/browsers');
  const { PUPPETEER_REVISIONS } = await import('puppeteer-core/internal/revisions.js');
  const cacheDir = join(homedir(), '.cache', 'puppeteer');
  console.log(`No Chrome or Chromium was found. Using Puppeteer's download, in ${cacheDir}.`);
  const chrome = await install({
    browser: 'chrome',
    buildId: PUPPETEER_REVISIONS.chrome,
    cacheDir,
  });
  return chrome.executablePath;
}

export const newProfile = () => mkdtempSync(join(tmpdir(), 'lianliankan-'));

export const deleteProfile = (profile) =>
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });

/** Without a `profile` folder, the browser gets a new one and deletes it on closing. */
export async function launchChrome({ profile, args = [] } = {}) {
  return puppeteer.launch({
    executablePath: await provideChrome(),
    userDataDir: profile,
    // A killed browser leaves its temporary files behind, so they go with the profile.
    env: profile ? { ...process.env, TMPDIR: profile } : process.env,
    // Chromium refuses to start as root with its sandbox on.
    args: [...QUIET_FLAGS, ...(isRoot ? ['--no-sandbox'] : []), ...args],
  });
}

/** Ends all of a browser's processes at once, as a phone does to an app that is swiped away. */
export async function killChrome(browser) {
  const child = browser.process();
  if (child.exitCode !== null || child.signalCode !== null) return;
  const exited = new Promise((resolve) => child.once('exit', resolve));
  if (process.platform === 'win32') child.kill('SIGKILL');
  else process.kill(-child.pid, 'SIGKILL');
  await exited;
}
