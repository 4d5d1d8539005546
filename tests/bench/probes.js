// Runs in the page before the app does, and takes the benchmark's readings.

/* global window, document, MessageChannel, MutationObserver, IDBTransaction, indexedDB, performance */

(() => {
  const frame = window.requestAnimationFrame.bind(window);
  const probes = (window.probes = { taps: [], frames: [], saves: [] });

  /** Resolves with the time at which the next frame's work on the main thread has ended. */
  const endOfFrame = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        resolve(performance.now());
      };
      frame(() => port2.postMessage(0));
    });

  // The app has taken its splash away, or a bare page has been read.
  const stood = new Promise((resolve) => {
    document.addEventListener('DOMContentLoaded', () => {
      const check = () => document.querySelector('#splash') || resolve();
      new MutationObserver(check).observe(document.body, { childList: true });
      check();
    });
  });
  probes.stoodAt = stood.then(endOfFrame);

  /** The first release draws its tiles as images. */
  probes.watchPictures = async (count) => {
    await stood;
    const drawn = () => window.eyes.all('.tile img').filter((image) => image.naturalWidth > 0);
    while (drawn().length < count) await new Promise(frame);
    return endOfFrame();
  };

  /** A worker's canvas has the size of a new one until its first frame has reached the page. */
  probes.watchPainter = async () => {
    await stood;
    const isPainted = (canvas) => canvas.height !== document.createElement('canvas').height;
    while (!window.eyes.all('canvas').some(isPainted)) await new Promise(frame);
    return endOfFrame();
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
