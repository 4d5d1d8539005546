import type { Adviser, RemoteAdviser } from '../games/link/solve/adviser';
import { logError } from './log';

/** The first board asks no question, so the connection is not part of the first download. */
const load = (): Promise<typeof import('./adviser-connection')> => import('./adviser-connection');

export const remoteAdviser: RemoteAdviser = {
  preload: () =>
    void load()
      .then(({ connect }) => connect())
      .catch(logError),

  async ask<Question extends keyof Adviser>(question: Question, ...details: unknown[]) {
    const { ask } = await load();
    return (await ask(question, details)) as ReturnType<Adviser[Question]>;
  },
};
