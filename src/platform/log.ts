export function logError(error: unknown): void {
  console.warn(error);
}
