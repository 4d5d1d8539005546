import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Deal } from '../../../games/link/deal/dealer';
import type { Draft } from '../../../games/link/made/draft';
import type { Judgement } from '../../../games/link/made/judge';
import { Departure } from '../../../ui/kit/departure';
import type { Services } from '../../../ui/kit/services';

/** The words and the pictures have no say in it. */
const keyOf = (draft: Draft): string =>
  JSON.stringify({ ...draft, title: '', message: '', pictures: '' });

/** Keeps the thinker's judgement up with a draft. It asks about one at a time, and then about the latest. */
export class Judging implements ReactiveController {
  private latest: { readonly key: string; readonly judgement: Judgement | 'failed' } | undefined;
  private asking: Promise<void> | undefined;
  private readonly departure: Departure;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly services: Services,
    private readonly draft: () => Draft,
  ) {
    this.departure = new Departure(host);
    host.addController(this);
  }

  /** Undefined until the draft as it now is has been judged. */
  get judgement(): Judgement | 'failed' | undefined {
    return this.latest?.key === keyOf(this.draft()) ? this.latest.judgement : undefined;
  }

  hostUpdated(): void {
    void this.provedDeal();
  }

  forgetFailure(): void {
    if (this.judgement === 'failed') this.latest = undefined;
  }

  /** Has the draft judged, and answers with its deal if it can be won. */
  async provedDeal(): Promise<Deal | undefined> {
    while (!this.judgement && !this.departure.signal.aborted) await (this.asking ??= this.ask());
    const { judgement } = this;
    return typeof judgement === 'object' && 'deal' in judgement ? judgement.deal : undefined;
  }

  private async ask(): Promise<void> {
    const { thinker, store } = this.services;
    const { signal } = this.departure;
    const draft = this.draft();
    const judgement = await thinker
      .ask('judgeDraft', [draft], { signal })
      .catch((error: unknown) => {
        if (!signal.aborted) store.platform.logError(error);
        return 'failed' as const;
      });
    this.latest = { key: keyOf(draft), judgement };
    this.asking = undefined;
    this.host.requestUpdate();
  }
}
