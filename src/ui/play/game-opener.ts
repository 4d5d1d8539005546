import type { ReactiveController, ReactiveElement } from 'lit';
import type { PictureSetId } from '../../core/pictures';
import type { GameInPlay } from '../../store/game-in-play';
import { decideOpening } from '../../store/opening';
import type { Services } from '../base/context';
import { currentAddress, leaveFor } from '../base/navigation';
import { PictureSource, type Pictures } from '../base/pictures';
import { shouldSkipPause } from './launch';
import type { Presentation } from './presentation';

/** Opens a mode's game for an element, redraws that with the match, and closes the game with it. */
export class GameOpener implements ReactiveController {
  game: GameInPlay | undefined;
  /** Set after a deal has failed. It tries the same again. */
  retry: (() => void) | undefined;
  private readonly pictureSource: PictureSource;
  private isDealing = false;

  constructor(
    private readonly host: ReactiveElement & { readonly presentation: Presentation },
    private readonly services: Services,
  ) {
    this.pictureSource = new PictureSource(host, services);
    host.addController(this);
  }

  get pictures(): Pictures | undefined {
    return this.game && this.pictureSource.forGame(...this.picturesNeeded(this.game.match.setup));
  }

  hostDisconnected(): void {
    this.services.store.closeGame();
  }

  /** Takes up the saved game, paused, or else starts a new one. */
  open(variant: string): void {
    const skipsPause = shouldSkipPause(currentAddress()) || this.game !== undefined;
    void this.deal(() => this.resumeOrStart(variant, skipsPause));
  }

  /** Runs one thing that may deal a board at a time, and offers `retry` if that fails. */
  async deal(work: () => void | Promise<void>): Promise<void> {
    if (this.isDealing) return;
    this.isDealing = true;
    this.retry = undefined;
    this.host.requestUpdate();
    try {
      await work();
    } catch (error) {
      this.services.store.platform.logError(error);
      // The message takes the place of the board, whose clock must not run on behind it.
      this.game?.match.pause();
      this.retry = () => void this.deal(work);
    }
    this.isDealing = false;
    this.host.requestUpdate();
  }

  private async resumeOrStart(variant: string, skipsPause: boolean): Promise<void> {
    const { host } = this;
    const { store } = this.services;
    const { mode, setupAddress, isStale } = host.presentation;
    const slot = await store.savedGames.open(mode, variant);
    const isSaved = (): boolean => decideOpening(slot, { variant, isStale }) === 'resume';
    if (!isSaved() && setupAddress && !this.game && host.isConnected) {
      leaveFor(setupAddress);
      return;
    }

    const setup = isSaved()
      ? slot.game?.position.run.setup
      : await store.createSetup(mode, variant);
    await this.pictureSource.loadForGame(...this.picturesNeeded(setup));
    if (!host.isConnected) return;

    // Asked again, because slow storage may have answered in the meantime.
    const isNew = !isSaved();
    if (isNew) store.startGame(slot, setup);
    this.game = store.openGame(slot);
    this.game.match.changed.listen(() => host.requestUpdate());
    if (isNew || skipsPause) this.game.match.resume();
  }

  private picturesNeeded(setup: unknown): [set: PictureSetId, faces: number | undefined] {
    const { pictures, faces } = this.host.presentation;
    return pictures ? [pictures(setup), faces?.(setup)] : ['letters', 0];
  }
}
