/** Records the cause of a failure that the app goes on without. */
export function logError(error: unknown): void {
  console.warn(error);
}
