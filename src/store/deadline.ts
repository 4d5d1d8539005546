/** Storage that takes longer than this to answer is treated as failing, until it answers. */
const DEADLINE_MS = 1500;

/** The promise's value, or undefined if it fails or misses the deadline. */
export function inTime<Value>(
  promise: Promise<Value>,
  onError: (error: unknown) => void,
): Promise<Value | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), DEADLINE_MS);
    void promise.then(resolve, onError).finally(() => {
      clearTimeout(timer);
      resolve(undefined);
    });
  });
}
