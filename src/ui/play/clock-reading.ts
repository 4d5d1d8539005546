import type { ReactiveControllerHost } from 'lit';
import type { Signal } from '../../core/signal';
import { Subscription } from '../kit/subscription';

/** Something that an element reads off the ticking clock. It is redrawn only when that differs. */
export class ClockReading<Reading> {
  private shown: Reading | undefined;

  constructor(
    host: ReactiveControllerHost,
    ticks: () => Signal,
    private readonly read: () => Reading,
    onChange?: (reading: Reading, shown: Reading | undefined) => void,
  ) {
    new Subscription(host, ticks, () => {
      const reading = read();
      if (JSON.stringify(reading) === JSON.stringify(this.shown)) return;
      onChange?.(reading, this.shown);
      host.requestUpdate();
    });
  }

  /** For the host's `render`. */
  take(): Reading {
    return (this.shown = this.read());
  }
}
