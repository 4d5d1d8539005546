import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { readLabel, winningPairs } from './labels';

export const EYES = readFileSync(new URL('eyes.js', import.meta.url), 'utf8');
const PATIENCE_MS = 20_000;
/** The longest that a new sheet or screen may ignore touches. */
export const LOOKING_MS = 500;
export const DOUBLE_TAP_MS = 250;
/** A touch this long after another, or this far from it, makes no double tap of it. */
const NEW_TAP_MS = 400;
const SAME_SPOT_PX = 48;

/** Resolves with the first truthy answer. An error counts as no answer: the page may be loading. */
export async function until(ask, describeFailure = () => String(ask), patienceMs = PATIENCE_MS) {
  const deadline = Date.now() + patienceMs;
  // Asking keeps the page from its work, so the gaps grow.
  for (let gapMs = 15; Date.now() < deadline; gapMs = Math.min(gapMs * 1.5, 100)) {
    const answer = await Promise.resolve()
      .then(ask)
      .catch(() => undefined);
    if (answer) return answer;
    await sleep(gapMs);
  }
  throw new Error(`Waited in vain for ${await describeFailure()}`);
}

/** A node of the accessibility tree, and all below it. */
export const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];

/** Plays one page by touch, through the names that screen readers get. */
export class Player {
  /** Uncaught errors and policy violations in the page. */
  errors = [];
  #lastPress;

  /**
   * `prepare` is a function that runs in each document before the app does. `date` sets the
   * calendar, which the page's `setDate` can then change; `clockSpeed` makes play time pass faster, and `animationSpeed` hurries animations.
   */
  static async on(page, site, options = {}) {
    const { size = [390, 844], scale = 1, dark = false, language = 'en-US', media = {} } = options;
    const { timeZone, date, clockSpeed, animationSpeed = 1, prepare } = options;
    const player = Object.assign(new Player(), { page, site, scale });
    player.cdp = await page.createCDPSession();
    page.on('pageerror', (error) => player.errors.push(error.message));
    page.on('console', (line) => {
      if (line.text().includes('Content Security Policy')) player.errors.push(line.text());
    });

    const features = { 'prefers-color-scheme': dark ? 'dark' : 'light', ...media };
    await player.cdp.send('Emulation.setEmulatedMedia', {
      features: Object.entries(features).map(([name, value]) => ({ name, value })),
    });
    await player.cdp.send('Animation.setPlaybackRate', { playbackRate: animationSpeed });
    await player.resize(size);
    if (timeZone) await page.emulateTimezone(timeZone);
    await page.evaluateOnNewDocument(EYES);
    await page.evaluateOnNewDocument(speak, language);
    if (date) await page.evaluateOnNewDocument(setCalendar, date);
    if (clockSpeed) await page.evaluateOnNewDocument(speedUpClock, clockSpeed);
    if (prepare) await page.evaluateOnNewDocument(prepare);
    return player;
  }

  resize([width, height]) {
    const deviceScaleFactor = this.scale;
    return this.page.setViewport({
      width,
      height,
      deviceScaleFactor,
      isMobile: true,
      hasTouch: true,
    });
  }

  poseAs(userAgent) {
    return this.cdp.send('Emulation.setUserAgentOverride', { userAgent });
  }

  /** Only the page is told. Its service worker can still reach the server. */
  async setOffline(offline) {
    await this.cdp.send('Network.enable');
    const unslowed = { latency: 0, downloadThroughput: -1, uploadThroughput: -1 };
    await this.cdp.send('Network.emulateNetworkConditions', { offline, ...unslowed });
  }

  /** Goes to an address, as a bookmark does, and waits for its screen. */
  async open(address = '#/') {
    const isLoaded = this.page.url().startsWith(this.site.url);
    if (isLoaded) await this.page.goto('about:blank');
    await this.page.goto(this.site.url + address);
    await this.standing();
  }

  /** Changes the address of the page that is open. */
  async go(address) {
    await this.page.evaluate((hash) => (location.hash = hash), address);
  }

  async reload() {
    await this.page.reload();
    await this.standing();
  }

  standing() {
    return until(
      () => this.page.evaluate('!document.querySelector("#splash")'),
      () => this.text(),
    );
  }

  /** Calls a method of `eyes.js`. */
  look(method, ...details) {
    return this.page.evaluate(`eyes.${method}(...${JSON.stringify(details)})`);
  }

  text() {
    return this.look('text');
  }

  /** The nodes of the accessibility tree, in order. */
  async accessibleNodes() {
    return flatten(await this.page.accessibility.snapshot({ interestingOnly: false }));
  }

  /** Waits until the page holds a text or matches a pattern. */
  sees(wanted) {
    return until(
      async () => {
        const text = await this.text();
        return typeof wanted === 'string' ? text.includes(wanted) : wanted.exec(text);
      },
      async () => `"${wanted}" in "${await this.text()}"`,
    );
  }

  seesNo(unwanted) {
    return until(
      async () => !(await this.text()).includes(unwanted),
      () => `"${unwanted}" to go`,
    );
  }

  /** Finds the button, link or option whose name begins so; with `group`, in that set of options. */
  aim(name, group) {
    const describe = async () => `"${name}" among ${JSON.stringify(await this.look('buttons'))}`;
    return until(() => this.look('aimAt', name, group), describe);
  }

  /** Taps a control as one who has looked first: the touch is stamped as that much later. */
  async press(name, group) {
    await this.pressAt(await this.aim(name, group));
  }

  async pressAt(point) {
    await this.#outwaitDoubleTap(point, LOOKING_MS);
    const stamp = Date.now() + LOOKING_MS;
    await this.tapAt(point, stamp);
    // A click that cannot be stamped may have come later.
    this.#lastPress = { ...point, stamp: Math.max(stamp, Date.now()) };
  }

  /** A touch that is meant as a new one must not pass for the second half of the last press. */
  async #outwaitDoubleTap({ x, y }, aheadMs = 0) {
    const last = this.#lastPress;
    this.#lastPress = undefined;
    if (last && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX)
      await sleep(Math.max(0, last.stamp + NEW_TAP_MS - aheadMs - Date.now()));
  }

  /** For a test that goes on with bare touches, anywhere. */
  async outwaitPress() {
    if (this.#lastPress) await this.#outwaitDoubleTap(this.#lastPress);
  }

  async tap({ x, y }) {
    await this.#outwaitDoubleTap({ x, y });
    await this.tapNow({ x, y });
  }

  async tapNow({ x, y }) {
    await this.touch('touchStart', { x, y });
    await this.touch('touchEnd');
  }

  /** Puts two fingers down and moves them apart, each by `distance` along the line between them. */
  async spread(first, second, distance) {
    const length = Math.hypot(second.x - first.x, second.y - first.y);
    const [dx, dy] = [(second.x - first.x) / length, (second.y - first.y) / length];
    const fingers = (by) => [
      { x: first.x - dx * by, y: first.y - dy * by, id: 0 },
      { x: second.x + dx * by, y: second.y + dy * by, id: 1 },
    ];
    await this.touch('touchStart', ...fingers(0));
    for (const share of [0.5, 1]) await this.touch('touchMove', ...fingers(distance * share));
    await this.touch('touchEnd');
  }

  /** Taps twice in one place. The touches are stamped, so a slow machine cannot part them. */
  async doubleTap(name) {
    const point = await this.aim(name);
    await this.#outwaitDoubleTap(point, LOOKING_MS);
    const first = Date.now() + LOOKING_MS;
    const text = await this.text();
    await this.tapAt(point, first);
    await until(async () => (await this.text()) !== text && (await this.look('isStill')));
    await this.tapAt(point, first - LOOKING_MS + DOUBLE_TAP_MS);
    await this.look('nextFrames');
  }

  async tapAt({ x, y }, time) {
    const send = (type, ...touchPoints) =>
      this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: time / 1000 });
    await send('touchStart', { x, y });
    await send('touchEnd');
  }

  /** Taps each point in turn. All are sent at once, because each answer takes a frame to come. */
  async tapAll(points) {
    if (points.length > 0) await this.#outwaitDoubleTap(points[0]);
    await Promise.all(
      points.flatMap(({ x, y }) => [this.touch('touchStart', { x, y }), this.touch('touchEnd')]),
    );
  }

  touch(type, ...touchPoints) {
    return this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** Waits for a board's cells. Each has its label, its centre and size, and what it holds. */
  async cells() {
    const cells = await until(
      async () => {
        const found = await this.look('find', '[role=gridcell]');
        return found.length > 0 && found;
      },
      async () => `cells on "${await this.text()}"`,
    );
    return cells.map((cell) => ({ ...cell, ...readLabel(cell.name) }));
  }

  async labels() {
    return (await this.cells()).map((cell) => cell.name);
  }

  /** The names of the cells that are chosen. */
  async chosen() {
    return (await this.look('find', '[aria-selected=true]')).map(({ name }) => name);
  }

  seesHint() {
    return until(
      async () => (await this.labels()).join().includes(', hint'),
      async () => `a hint among ${await this.labels()}`,
    );
  }

  /** Taps cells given as `[row, column]`. */
  async tapCells(...positions) {
    const cells = await this.cells();
    for (const [row, column] of positions) {
      await this.tap(cells.find((cell) => cell.row === row && cell.column === column));
    }
  }

  /** The cells, with what each face-down tile holds. It finds that out by choosing the tile. */
  async cellsAfterPeeking() {
    const cells = await this.cells();
    for (const [index, cell] of cells.entries()) {
      if (cell.holds !== 'Face down') continue;
      await this.tap(cell);
      cell.holds = await until(async () => {
        const { holds } = (await this.cells())[index];
        return holds !== 'Face down' && holds;
      });
      await this.tap(cell);
    }
    return cells;
  }

  /** Plays the first `count` pairs of a win, or all of them. */
  async playPairs(count = Infinity, rule = 'still') {
    const pairs = winningPairs(await this.cellsAfterPeeking(), rule).slice(0, count);
    await this.tapAll(pairs.flat());
  }

  clearBoard(rule) {
    return this.playPairs(Infinity, rule);
  }

  async giveUp() {
    await this.press('Pause');
    await this.press('Give up');
    await this.sees('Give up?');
    await this.press('Give up');
    await this.sees('Game over');
  }

  async score() {
    return Number((await this.sees(/Score (\d+)/))[1]);
  }

  async secondsLeft() {
    const bar = '[role=progressbar][aria-label="Time left"]';
    return Number(await this.page.evaluate(`eyes.all('${bar}')[0].ariaValueNow`));
  }
}

function speak(language) {
  Object.defineProperty(navigator, 'languages', { value: [language] });
  Object.defineProperty(navigator, 'language', { value: language });
}

function setCalendar(date) {
  const realNow = Date.now;
  let shift;
  globalThis.setDate = (moment) => (shift = Date.parse(moment) - realNow());
  globalThis.setDate(date);
  globalThis.Date = class extends Date {
    constructor(...given) {
      super(...(given.length > 0 ? given : [Date.now()]));
    }
    static now() {
      return super.now() + shift;
    }
  };
}

function speedUpClock(speed) {
  const [now, repeat] = [performance.now.bind(performance), setInterval];
  performance.now = () => now() * speed;
  globalThis.setInterval = (action, ms) => repeat(action, ms / speed);
}
