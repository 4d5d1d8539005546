import type { ReactiveControllerHost } from 'lit';
import type { Services } from './services';
import { reloadForMissingCode } from './device/missing-code';

/** Code that an element fetches when it first needs it. The element is redrawn when it arrives. */
export class LazyCode<Module> {
  isMissing = false;
  private module: Module | undefined;
  private loading: Promise<void> | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly services: Services,
    private readonly load: () => Promise<Module>,
  ) {}

  /** The code, if it has arrived. */
  get(): Module | undefined {
    this.loading ??= this.fetch();
    return this.module;
  }

  private async fetch(): Promise<void> {
    try {
      this.module = await this.load();
    } catch (error) {
      await reloadForMissingCode(this.services.store, error);
      this.isMissing = true;
    }
    this.host.requestUpdate();
  }
}
