import { spawn } from 'node:child_process';
import puppeteer from 'puppeteer-core';
import { onTestFinished } from 'vitest';
import { onPath } from '../../browser/support/chrome';
import { until } from '../../browser/support/player';
import { freePort } from '../../support/servers';

const PHONE = { width: 390, height: 844 };

/** Each starts a browser for one test, and answers with the few things that a visitor does in it. */
export const ENGINES = { Firefox: startFirefox, WebKit: startWebKit };

function need(names, packages) {
  const path = onPath(...names);
  if (path) return path;
  throw new Error(`${names[0]} is not on the PATH. On Debian: apt-get install ${packages}`);
}

async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: need(['firefox-esr', 'firefox'], 'firefox-esr'),
    defaultViewport: PHONE,
    timeout: 90_000,
    // The HTTP cache could stand in for the service worker's.
    extraPrefsFirefox: { 'browser.cache.disk.enable': false, 'browser.cache.memory.enable': false },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    url: () => page.url(),
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (code, ...args) => page.evaluate(code, ...args),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
  };
}

async function startWebKit() {
  const packages = 'webkit2gtk-driver xvfb xauth dbus-x11';
  const driver = need(['WebKitWebDriver'], packages);
  const port = await freePort();
  const display = spawn(need(['xvfb-run'], packages), ['-a', driver, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  // The whole group: the X server, the driver and the browser.
  onTestFinished(() => void process.kill(-display.pid, 'SIGTERM'));

  const send = async (path, body) => {
    const options = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    return value;
  };
  await until(
    () => send('status'),
    () => 'WebKitWebDriver to start',
  );
  // Without options, the driver starts the MiniBrowser that it was packaged with.
  const { sessionId } = await send('session', { capabilities: {} });
  const command = (path, body) => send(`session/${sessionId}/${path}`, body);
  // Asked for less than its toolbar needs, MiniBrowser takes screenshots with the sheets shifted.
  await command('window/rect', { ...PHONE, width: 460 });

  let address = '';
  return {
    url: () => address,
    goto: (url) => command('url', { url: (address = url) }),
    reload: () => command('refresh', {}),
    evaluate(code, ...args) {
      const value = typeof code === 'function' ? `(${code})(...arguments)` : code;
      return command('execute/sync', { script: `return ${value}`, args });
    },
    click: (x, y) => command('actions', { actions: [clickAt(x, y)] }),
    screenshot: async () => Buffer.from(await command('screenshot'), 'base64'),
  };
}

function clickAt(x, y) {
  const actions = [
    { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 },
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ];
  return { type: 'pointer', id: 'mouse', actions };
}
