import type { ReactiveController } from 'lit';
import { itemAt } from '../../core/lists';
import { KeyListener } from '../input/key-listener';
import { ScreenOn } from '../kit/device/screen-on';
import type { AppElement } from '../kit/element';
import { catchBack } from '../kit/navigation';
import { ServicesConsumer } from '../kit/services';
import { Subscription } from '../kit/subscription';

/**
 * For a screen that shows play, beat by beat, to someone who only watches. Back, Escape and leaving
 * the app make the host send `done`.
 */
export class Showing<Beat> implements ReactiveController {
  /** The first is the one that is shown. */
  private beats: readonly Beat[] = [];
  private readonly services: ServicesConsumer;
  private stopBeating: (() => void) | undefined;
  private releaseBack: (() => void) | undefined;

  constructor(
    private readonly host: AppElement,
    private readonly onBeat: (beat: Beat) => void,
  ) {
    this.services = new ServicesConsumer(host);
    new Subscription(host, () => this.services.store.platform.presence.left, this.stop);
    new ScreenOn(host, () => !this.isOver);
    new KeyListener(host, (event) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      this.stop();
    });
    host.addController(this);
  }

  get beat(): Beat {
    return itemAt(this.beats, 0);
  }

  get isOver(): boolean {
    return this.beats.length <= 1;
  }

  hostConnected(): void {
    this.releaseBack = catchBack(this.stop);
  }

  hostDisconnected(): void {
    this.releaseBack?.();
    this.stopBeating?.();
  }

  /** It counts beats and not time, so that a stall lets none go unseen. */
  play(beats: readonly Beat[], beatMs: number): void {
    this.stopBeating?.();
    this.beats = beats;
    this.host.requestUpdate();
    if (this.isOver) return;
    this.stopBeating = this.services.store.platform.clock.every(beatMs, () => {
      this.beats = this.beats.slice(1);
      if (this.isOver) this.stopBeating?.();
      this.onBeat(this.beat);
      this.host.requestUpdate();
    });
  }

  readonly stop = (): void => this.host.send('done');
}
