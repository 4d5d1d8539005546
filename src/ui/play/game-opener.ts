import type { ReactiveController, ReactiveElement } from 'lit';
import type { PictureSetId } from '../../core/pictures';
import type { GameInPlay } from '../../store/game-in-play';
import { decideOpening } from '../../store/opening';
import type { SaveSlot } from '../../store/save-slot';
import type { Services } from '../kit/services';
import { Departure } from '../kit/departure';
import { currentAddress, leaveFor } from '../kit/navigation';
import { PictureSource, type PictureUse, type Pictures } from '../kit/look/pictures';
import { shouldSkipPause } from '../kit/launch';
import type { Arrival, Presentation } from './presentation';

/** The player came by an address, asked to go on or for a new game or for the same one; or the date changed. */
export type Occasion = 'address' | 'continue' | 'again' | 'same-again' | 'new-day';

/** Opens a mode's game for an element, redraws that as play starts and stops, and closes the game with it. */
export class GameOpener implements ReactiveController {
  game: GameInPlay | undefined;
  /** Set after a deal has failed. It tries the same again. */
  retry: (() => void) | undefined;
  /** What led to `game`, until it has been resumed. */
  occasion: Occasion | undefined;
  private readonly pictureSource: PictureSource;
  private readonly departure: Departure;
  private isDealing = false;

  constructor(
    private readonly host: ReactiveElement & { readonly presentation: Presentation },
    private readonly services: Services,
  ) {
    this.pictureSource = new PictureSource(host, services);
    this.departure = new Departure(host);
    host.addController(this);
  }

  get pictures(): Pictures | undefined {
    return this.game && this.pictureSource.forGame(...this.picturesNeeded(this.game.match.setup));
  }

  hostDisconnected(): void {
    this.services.store.closeGame();
  }

  /** Takes up the saved game, paused, or else starts a new one. */
  open(
    variant: string,
    occasion: Occasion = shouldSkipPause(currentAddress()) ? 'continue' : 'address',
  ): void {
    void this.deal(() => this.resumeOrStart(variant, occasion));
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
      if (!this.host.isConnected) return;
      this.services.store.platform.logError(error);
      // The message takes the place of the board, whose clock must not run on behind it.
      this.game?.match.pause();
      this.retry = () => void this.deal(work);
    }
    this.isDealing = false;
    this.host.requestUpdate();
  }

  private async resumeOrStart(variant: string, occasion: Occasion): Promise<void> {
    const { host } = this;
    const { store } = this.services;
    const slot = await store.savedGames.open(host.presentation.mode, variant);
    const arrival = this.arrivalAt(slot, variant, occasion);
    if (!host.isConnected) return;
    if (typeof arrival === 'object') {
      leaveFor(arrival.address);
      return;
    }

    const setup =
      arrival === 'resume'
        ? slot.game?.position.run.setup
        : (occasion === 'same-again' && this.game?.match.setup) ||
          (await store.createSetup(slot.mode, variant, this.departure.signal));
    await this.pictureSource.loadForGame(...this.picturesNeeded(setup));
    if (this.departure.signal.aborted) return;

    // Asked again, because slow storage may have answered in the meantime.
    const isNew = this.arrivalAt(slot, variant, occasion) !== 'resume';
    if (isNew) store.startGame(slot, setup);
    const game = store.openGame(slot);
    await game.ready;
    if (store.inPlay !== game) return;
    const { match } = (this.game = game);
    this.occasion = occasion;
    let setupInPlay: unknown;
    match.changed.listen(() => {
      if (match.isInPlay) this.occasion = undefined;
      // The moves on a board in play are its own screen's to draw.
      if (!match.isInPlay || match.setup !== setupInPlay) host.requestUpdate();
      setupInPlay = match.isInPlay && match.setup;
    });
    if (occasion === 'continue' || (isNew && occasion !== 'new-day')) match.resume();
  }

  private arrivalAt(slot: SaveSlot, variant: string, occasion: Occasion): Arrival {
    const { presentation } = this.host;
    const isSaved = decideOpening(slot, { variant }) === 'resume';
    if (occasion === 'again' || occasion === 'same-again') {
      // Another tab may have begun a game here since, which the player has not been asked about.
      const isAnother = isSaved && slot.unfinished && slot.game?.id !== this.game?.slot.game?.id;
      return isAnother ? 'resume' : 'start';
    }
    if (isSaved && occasion === 'continue') return 'resume';
    if (presentation.arrival) return presentation.arrival(slot.game, variant);
    if (isSaved) return 'resume';
    return presentation.setupAddress ? { address: presentation.setupAddress } : 'start';
  }

  private picturesNeeded(setup: unknown): [PictureSetId, PictureUse] {
    const { pictures, faces, mode, isSent } = this.host.presentation;
    return pictures
      ? [pictures(setup), { faces: faces?.(setup), mode: mode.id, isSent }]
      : ['letters', { faces: [] }];
  }
}
