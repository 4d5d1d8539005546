import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** The address of a blob that an element shows. It is given up for the next, or with the element. */
export class ObjectUrl implements ReactiveController {
  url: string | undefined;
  private wanted: unknown;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  /** Loads the blob, unless `key` is what it was last time. */
  follow(key: unknown, load: () => Promise<Blob | undefined> | undefined): void {
    if (key === this.wanted) return;
    this.hostDisconnected();
    this.wanted = key;
    void load()?.then((blob) => {
      if (key !== this.wanted || !blob || this.url) return;
      this.url = URL.createObjectURL(blob);
      this.host.requestUpdate();
    });
  }

  hostDisconnected(): void {
    if (this.url) URL.revokeObjectURL(this.url);
    this.url = this.wanted = undefined;
  }
}
