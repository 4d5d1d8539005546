// Runs in the page before the app does, and takes the benchmark's readings.

/* global window, document, MessageChannel, MutationObserver, IDBTransaction, indexedDB, performance, setTimeout */

(() => {
  const frame = window.requestAnimationFrame.bind(window);
  const probes = (window.probes = { taps: [], frames: [], saves: [] });

  /** Called within a frame, it resolves with the time at which that frame's work has ended. */
  const afterThisFrame = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        resolve(performance.now());
      };
      port2.postMessage(0);
    });

  const endOfFrame = (probes.endOfFrame = () => new Promise(frame).then(afterThisFrame));

  // The app has taken its splash away, or a bare page has been read.
  const stood = new Promise((resolve) => {
    document.addEventListener('DOMContentLoaded', () => {
      const check = () => document.querySelector('#splash') || resolve();
      new MutationObserver(check).observe(document.body, { childList: true });
      check();
    });
  });
  probes.stoodAt = stood.then(endOfFrame);

  /** A worker's canvas has the size of a new one until its first frame has reached the page. */
  const watchPainter = async () => {
    await stood;
    const isPainted = (canvas) => canvas.height !== document.createElement('canvas').height;
    while (!window.eyes.all('canvas').some(isPainted)) await new Promise(frame);
    return endOfFrame();
  };

  /** The first button, once it is what a finger would touch there. */
  async function watchButton() {
    for (;;) {
      await new Promise(frame);
      const button = window.eyes.all('button.primary').find((each) => each.checkVisibility());
      if (!button) continue;
      const shownAt = await afterThisFrame();
      const { left, top, width, height } = button.getBoundingClientRect();
      const point = { x: left + width / 2, y: top + height / 2 };
      if (button.contains(button.getRootNode().elementFromPoint(point.x, point.y)))
        return { shownAt, point };
    }
  }

  probes.watchWayIn = (taps) => {
    const times = (probes.times = {});
    probes.reached = {
      shownAt: watchButton().then(({ shownAt, point }) => {
        times.shownAt = shownAt;
        if (taps) window.tapAt(point);
      }),
      drawnAt: watchPainter().then((drawnAt) => (times.drawnAt = drawnAt)),
    };
  };

  /** Times the next tap, until a new screen has an element and its board is painted. */
  probes.timeTapUntil = (selector) => {
    const until = async ({ timeStamp }) => {
      while (window.eyes.all(selector).length === 0) await new Promise(frame);
      return (await watchPainter()) - timeStamp;
    };
    probes.tapTook = new Promise((resolve) =>
      window.addEventListener('pointerup', resolve, { capture: true, once: true }),
    ).then(until);
  };

  probes.watchText = async (text) => {
    while (!window.eyes.text().includes(text)) await new Promise((go) => setTimeout(go, 100));
    return performance.now();
  };

  probes.watchTaps = () => {
    const record = async ({ timeStamp }) => probes.taps.push((await endOfFrame()) - timeStamp);
    window.addEventListener('pointerup', record, true);
  };

  /** Keeps the gaps between frames. */
  probes.watchFrames = (last) =>
    frame((now) => {
      if (last) probes.frames.push(now - last);
      probes.watchFrames(now);
    });

  /** Once `timeNextSave` is set, times a tap to the end of the first write that follows it. */
  probes.watchSaves = () => {
    let tappedAt;
    const note = ({ timeStamp }) => {
      if (probes.timeNextSave) tappedAt = timeStamp;
      probes.timeNextSave = false;
    };
    window.addEventListener('pointerup', note, true);
    const { commit } = IDBTransaction.prototype;
    IDBTransaction.prototype.commit = function () {
      const from = tappedAt;
      tappedAt = undefined;
      if (from)
        this.addEventListener('complete', () => probes.saves.push(performance.now() - from));
      commit.call(this);
    };
  };

  probes.store = (entries) =>
    new Promise((resolve) => {
      indexedDB.open('lianliankan').onsuccess = ({ target }) => {
        const transaction = target.result.transaction('saves', 'readwrite');
        for (const [key, value] of entries) transaction.objectStore('saves').put(value, key);
        transaction.oncomplete = () => resolve();
      };
    });
})();
