import type { Client } from './client';

type Listener = (message: Buffer, channel: Buffer) => void;

/**
 * The subscriber, as the adapter sees it. The adapter ignores a call that fails, which would end
 * the process or leave a room deaf. Here the call is made again when Redis is back.
 */
export class Subscriptions {
  private readonly wanted = new Map<string, Listener>();
  private readonly failed = new Set<string>();

  constructor(
    private readonly client: Client,
    private readonly report: (error: unknown) => void,
  ) {
    client.on('ready', () => {
      for (const channel of this.failed) this.send(channel);
      this.failed.clear();
    });
  }

  sSubscribe(channel: string, listener: Listener): void {
    this.wanted.set(channel, listener);
    this.send(channel);
  }

  sUnsubscribe(channel: string): void {
    this.wanted.delete(channel);
    this.send(channel);
  }

  private send(channel: string): void {
    const listener = this.wanted.get(channel);
    const call = listener
      ? this.client.sSubscribe(channel, listener, true)
      : this.client.sUnsubscribe(channel);
    call.catch((error: unknown) => {
      this.failed.add(channel);
      this.report(error);
    });
  }
}
