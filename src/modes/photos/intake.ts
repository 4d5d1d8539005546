import type { ReactiveControllerHost } from 'lit';
import type { PhotoTile } from '../../store/formats/photo';
import { type PhotoFault, addFile } from '../../store/photo-files';
import type { Photos } from '../../store/photos';
import type { Services } from '../../ui/kit/services';

export interface Refusal {
  readonly fault: PhotoFault;
  readonly names: readonly string[];
}

/** Takes in files one at a time, and keeps count. Files that are chosen meanwhile join the queue. */
export class PhotoIntake {
  done = 0;
  total = 0;
  added = 0;
  refusals: readonly Refusal[] = [];
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly host: ReactiveControllerHost & { readonly photos: Photos },
    private readonly services: Services,
    private readonly onAdded: (tile: PhotoTile) => void,
  ) {}

  get isBusy(): boolean {
    return this.done < this.total;
  }

  take(files: readonly File[]): void {
    if (files.length === 0) return;
    // The work goes on if the player leaves, when the host has no services any more.
    const { store } = this.services;
    const { erasures } = this.host.photos;
    if (!this.isBusy) Object.assign(this, { done: 0, total: 0, added: 0, refusals: [] });
    this.total += files.length;
    this.host.requestUpdate();
    for (const file of files) {
      this.queue = this.queue.then(async () => {
        if (this.host.photos.erasures > erasures) return;
        const { added, fault } = await addFile(store, file);
        if (added[0] && this.added === 0) this.onAdded(added[0]);
        if (fault) this.refuse(fault, file.name);
        this.added += added.length;
        this.done++;
        this.host.requestUpdate();
      });
    }
  }

  private refuse(fault: PhotoFault, name: string): void {
    const names = [...(this.refusals.find((each) => each.fault === fault)?.names ?? []), name];
    this.refusals = [...this.refusals.filter((each) => each.fault !== fault), { fault, names }];
  }
}
