import { msg } from '@lit/localize';
import playIcon from 'icon:play';
import type { ReactiveElement } from 'lit';
import type { Mode } from '../../core/mode';
import { variantOf } from '../../store/formats/saved-game';
import { decideOpening } from '../../store/opening';
import type { SaveSlot } from '../../store/save-slot';
import type { Services } from '../kit/services';
import { Departure } from '../kit/departure';
import { paragraph } from '../kit/words/format';
import type { Action } from '../kit/parts/action';
import { confirmSheet, orCancel } from '../kit/parts/confirm';
import { sheet } from '../kit/parts/sheet';
import { gameAddress, playNow } from '../kit/launch';
import { describeUnfinished, stillCountsInWords } from './progress-words';

/** Starts a game from a set-up screen, asking first if that would discard an unfinished one. */
export class NewGame<Setup> {
  /** The question or the failure that is open, for the host to render. */
  renderSheet: (() => unknown) | undefined;
  private readonly departure: Departure;
  private isStarting = false;

  constructor(
    private readonly host: ReactiveElement,
    private readonly services: Services,
    private readonly mode: () => Mode<Setup>,
    /** What discarding a game would cost, where that is more than the game. */
    private readonly warning?: (saved: Setup) => string | undefined,
  ) {
    this.departure = new Departure(host);
  }

  action(label = msg('Start'), variant = ''): Action {
    return { label, icon: playIcon, kind: 'primary filled', run: () => void this.start(variant) };
  }

  async start(variant: string): Promise<void> {
    if (this.isStarting) return;
    this.isStarting = true;
    const { store } = this.services;
    try {
      const slot = await store.savedGames.open(this.mode(), '');
      const setup = await store.createSetup(slot.mode, variant, this.departure.signal);
      if (this.host.isConnected) this.launch(slot, setup);
    } catch (error) {
      if (!this.host.isConnected) return;
      store.platform.logError(error);
      this.show(() => this.renderFailure(variant));
    }
    this.isStarting = false;
  }

  private launch(slot: SaveSlot<Setup>, setup: Setup): void {
    const { mode, game: saved } = slot;
    const resume = (): void =>
      playNow(gameAddress(mode.id, slot.game && variantOf(mode, slot.game)));
    const start = (): void => {
      this.services.store.startGame(slot, setup);
      resume();
    };
    const replace = (): void =>
      this.show(() =>
        confirmSheet(
          {
            title: msg('Discard your unfinished game?'),
            detail: paragraph(
              describeUnfinished(slot.bookmark ?? {}),
              msg('Starting this one will replace it.'),
              (saved && this.warning?.(saved.position.run.setup)) ?? stillCountsInWords(),
            ),
            yes: msg('Start the new game'),
            proceed: start,
            otherwise: { label: msg('Continue the unfinished one'), proceed: resume },
          },
          this.close,
        ),
      );
    ({ resume, start, replace })[decideOpening(slot, { setup })]();
  }

  private renderFailure(variant: string): unknown {
    const retry = (): void => {
      this.close();
      void this.start(variant);
    };
    return sheet({
      title: msg('Cannot open this'),
      lead: msg('The board could not be dealt.'),
      buttons: orCancel(msg('Try again'), retry, this.close),
      dismiss: this.close,
    });
  }

  private show(renderSheet: (() => unknown) | undefined): void {
    this.renderSheet = renderSheet;
    this.host.requestUpdate();
  }

  private readonly close = (): void => this.show(undefined);
}
