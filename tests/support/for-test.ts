import { onTestFinished } from 'vitest';

/** A server, a line or Redis, which stops when the test ends. */
export async function forTest<Started extends { stop(): unknown }>(
  starting: Promise<Started>,
): Promise<Started> {
  const started = await starting;
  onTestFinished(async () => void (await started.stop()));
  return started;
}
