import { afterEach, expect, test, vi } from 'vitest';
import { IndexedDbStorage } from '../../../src/platform/indexed-db';

function requestFor(result) {
  const request = Object.assign(new EventTarget(), { result });
  queueMicrotask(() => {
    request.onsuccess?.();
    request.dispatchEvent(new Event('success'));
  });
  return request;
}

function storageOver(data) {
  const db = {
    transaction() {
      const transaction = {
        db,
        commit: () => queueMicrotask(() => transaction.oncomplete()),
        objectStore: () => ({
          transaction,
          get: (key) => requestFor(data.get(key)),
          delete: (key) => data.delete(key),
        }),
      };
      return transaction;
    },
  };
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('indexedDB', { open: () => requestFor(db) });
  return new IndexedDbStorage();
}

afterEach(() => void vi.unstubAllGlobals());

test.for([0, 1])('a transaction that reads %i keys writes', { timeout: 5000 }, async (count) => {
  const data = new Map([['seat', 1]]);
  const keys = ['seat'].slice(0, count);
  await storageOver(data).transact(keys, ({ set }) => set('seat', undefined), 'write');
  expect(data.size).toBe(0);
});
