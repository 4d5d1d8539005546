import type { RemoteAdviser } from '../games/link/solve/adviser';
import { logError } from './log';

/** Keeps the way to the worker out of the first download. The first board has its own proof. */
export function lazyAdviser(): RemoteAdviser {
  let adviser: RemoteAdviser | undefined;
  const load = async (): Promise<RemoteAdviser> => {
    const { WorkerAdviser } = await import('./remote-adviser');
    return (adviser ??= new WorkerAdviser());
  };
  return {
    preload: () => void load().then((loaded) => loaded.preload(), logError),
    ask: async (question, details, urgency) => (await load()).ask(question, details, urgency),
  };
}
