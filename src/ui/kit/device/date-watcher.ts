import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { localDate, localZone } from '../../../store/today';
import type { Services } from '../services';
import { Subscription } from '../subscription';

/** No event tells a page that the phone's clock or zone has changed. */
const CHECK_MS = 15_000;

/** For a screen that depends on the date. By default it is redrawn when that changes. */
export class DateWatcher implements ReactiveController {
  private seen = '';
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    host: ReactiveControllerHost,
    private readonly services: Services,
    private readonly onChange = (): void => host.requestUpdate(),
  ) {
    new Subscription(host, () => services.store.platform.presence.returned, this.check);
    host.addController(this);
  }

  hostConnected(): void {
    this.check();
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
  }

  private readonly check = (): void => {
    const [before, now] = [this.seen, new Date()];
    this.seen = `${localDate(now)} ${localZone(now)}`;
    if (before && before !== this.seen) this.onChange();

    clearTimeout(this.timer);
    if (this.services.store.platform.presence.isHidden()) return;
    const untilMidnight = new Date(now).setHours(24, 0, 0, 0) - now.getTime();
    this.timer = setTimeout(this.check, Math.min(untilMidnight, CHECK_MS));
  };
}
