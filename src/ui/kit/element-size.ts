import type { LitElement, ReactiveController } from 'lit';
import type { Size } from '../../core/size';

/** The size of an element's content box. The element is redrawn when that changes. */
export class ElementSize implements ReactiveController {
  size: Size | undefined;
  private readonly observer: ResizeObserver;

  constructor(private readonly host: LitElement) {
    this.observer = new ResizeObserver(([entry]) => {
      this.size = entry?.contentRect;
      host.requestUpdate();
    });
    host.addController(this);
  }

  hostConnected(): void {
    this.observer.observe(this.host);
  }

  hostDisconnected(): void {
    this.observer.disconnect();
  }
}
