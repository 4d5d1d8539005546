import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { type RunState, orderOf } from '../../../games/link/charms/state';
import { Departure } from '../../../ui/kit/departure';
import type { Services } from '../../../ui/kit/services';
import type { CharmsMatch } from '../rules';

/** Has the thinker deal whenever a run is waiting for its next board. */
export class Dealing implements ReactiveController {
  hasFailed = false;
  private askedFor: RunState | undefined;
  private readonly departure: Departure;

  constructor(
    private readonly host: ReactiveControllerHost & { readonly match: CharmsMatch },
    private readonly services: Services,
  ) {
    this.departure = new Departure(host);
    host.addController(this);
  }

  hostUpdate(): void {
    const { state, isPlaying } = this.host.match;
    if (isPlaying && state.now.phase === 'dealing' && state !== this.askedFor)
      void this.deal(state);
  }

  readonly retry = (): void => {
    this.askedFor = undefined;
    this.host.requestUpdate();
  };

  private async deal(state: RunState): Promise<void> {
    const { thinker, store } = this.services;
    const { match } = this.host;
    const { signal } = this.departure;
    this.askedFor = state;
    this.hasFailed = false;
    try {
      const deal = await thinker.ask('dealCharms', [orderOf(state)], { signal });
      // Another tab may have played on meanwhile.
      if (match.state === state) match.play({ type: 'deal', ...deal });
    } catch (error) {
      if (signal.aborted) return;
      store.platform.logError(error);
      this.hasFailed = true;
      this.host.requestUpdate();
    }
  }
}
