/** Reads and writes the game's IndexedDB from a page of its origin, without the game's code. */

const DATABASE = 'lianliankan';

/** A file of the site that runs none of the game. */
export const QUIET_PAGE = 'licences.txt';

/** Stores `changes`, with `afresh` in place of all else, and answers with what is stored afterwards. */
export function writeDatabase(player, changes, { afresh = false } = {}) {
  return player.page.evaluate(transact, DATABASE, changes, afresh);
}

export function readDatabase(player) {
  return writeDatabase(player, undefined);
}

/**
 * Keeps a transaction open in another tab, so that the browser queues all others behind it.
 * Answers with the way to end it.
 */
export async function blockDatabase({ page, site }) {
  const blocker = await page.browserContext().newPage();
  await blocker.goto(site.url + QUIET_PAGE);
  await blocker.evaluate(holdTransaction, DATABASE);
  await page.bringToFront();
  return () => blocker.close();
}

/** After `die()`, IndexedDB is as WebKit leaves it when its storage process has gone. */
export function mortalDatabase() {
  const { open } = IDBFactory.prototype;
  const connections = [];
  let errorName = localStorage.staysDead;
  localStorage.loads = Number(localStorage.loads ?? 0) + 1;
  window.refusals = 0;
  window.die = (name = 'UnknownError') => {
    errorName = name;
    for (const connection of connections) connection.close();
  };
  indexedDB.open = (name) => {
    if (!errorName) {
      const opening = open.call(indexedDB, name);
      opening.addEventListener('success', () => connections.push(opening.result));
      return opening;
    }
    const refused = { error: new DOMException('Connection to the database lost', errorName) };
    setTimeout(() => refused.onerror());
    window.refusals += 1;
    return refused;
  };
}

function holdTransaction(name) {
  return new Promise((resolve) => {
    indexedDB.open(name).onsuccess = ({ target }) => {
      const store = target.result.transaction('saves', 'readwrite').objectStore('saves');
      // The handler has no name, because tsx would add a call that the page does not know.
      store.count().onsuccess = (answered) => {
        store.count().onsuccess = answered.target.onsuccess;
        resolve();
      };
    };
  });
}

async function transact(name, changes, afresh) {
  const database = await new Promise((resolve, reject) => {
    // From the prototype, since a test may have broken the `open` that the game calls.
    const opening = IDBFactory.prototype.open.call(indexedDB, name);
    opening.addEventListener('upgradeneeded', () => opening.transaction.abort());
    opening.addEventListener('success', () => resolve(opening.result));
    opening.addEventListener('error', () => reject(opening.error));
  });
  const store = database
    .transaction('saves', changes ? 'readwrite' : 'readonly')
    .objectStore('saves');
  if (afresh) store.clear();
  for (const [key, value] of Object.entries(changes ?? {})) store.put(value, key);
  const [keys, values] = [store.getAllKeys(), store.getAll()];
  await new Promise((resolve, reject) => {
    store.transaction.addEventListener('complete', resolve);
    store.transaction.addEventListener('abort', () => reject(store.transaction.error));
  });
  database.close();
  return Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]]));
}
