import { ContextConsumer, createContext } from '@lit/context';
import type { ReactiveElement } from 'lit';
import type { RemoteThinker } from '../../games/link/thinker';
import type { GameStore } from '../../store/game-store';
import { Subscription } from './subscription';

/** What the shell provides to every element under it. */
export interface Services {
  readonly store: GameStore;
  readonly thinker: RemoteThinker;
}

export const servicesContext = createContext<Services>(Symbol('services'));

/** The services, from the moment that an element is on the page. */
export class ServicesConsumer implements Services {
  private readonly consumer: ContextConsumer<typeof servicesContext, ReactiveElement>;

  constructor(host: ReactiveElement) {
    this.consumer = new ContextConsumer(host, { context: servicesContext });
  }

  get store(): GameStore {
    return this.services.store;
  }

  get thinker(): RemoteThinker {
    return this.services.thinker;
  }

  private get services(): Services {
    if (!this.consumer.value) throw new Error('This element is not under the shell');
    return this.consumer.value;
  }
}

/** The services, for an element that shows what the store holds and is redrawn with it. */
export function watchServices(host: ReactiveElement): Services {
  const services = new ServicesConsumer(host);
  new Subscription(host, () => services.store.changed);
  return services;
}
