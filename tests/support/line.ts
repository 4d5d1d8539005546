import { once } from 'node:events';
import { type Socket, connect, createServer } from 'node:net';

/** A TCP proxy on loopback that stands for a phone's network. */
export class Line {
  /** Each way. */
  delayMs = 0;
  port = 0;
  private isCut = false;
  private isSilent = false;
  private readonly sockets = new Set<Socket>();
  private readonly frozen = new WeakSet<Socket>();
  private readonly server = createServer({ noDelay: true }, (near) => void this.carry(near));

  private constructor(private readonly ports: number[]) {}

  /** A connection goes to the first of the ports that takes it. */
  static async to(...ports: number[]): Promise<Line> {
    const line = new Line(ports);
    await once(line.server.listen(0, '127.0.0.1'), 'listening');
    line.port = line.server.address().port;
    return line;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}/`;
  }

  /** Breaks every connection, with whatever was on its way, and takes no new one until `mend`. */
  cut(): void {
    this.isCut = true;
    for (const socket of this.sockets) socket.destroy();
  }

  /** As `cut`, but a new connection hangs for good. Resolves when one does. */
  async silence(): Promise<void> {
    this.cut();
    this.isSilent = true;
    await once(this.server, 'connection');
  }

  mend(): void {
    this.isCut = this.isSilent = false;
  }

  /** The open connections pass nothing more, not even a close. New ones work. */
  freeze(): void {
    for (const socket of this.sockets) this.frozen.add(socket);
  }

  async stop(): Promise<void> {
    this.cut();
    await new Promise((resolve) => this.server.close(resolve));
  }

  private async carry(near: Socket): Promise<void> {
    this.track(near);
    if (this.isSilent) return;
    for (const port of this.isCut ? [] : this.ports) {
      const far = this.track(connect({ port, host: '127.0.0.1', noDelay: true }));
      const isOpen = await new Promise((resolve) => {
        far.once('connect', () => resolve(true)).once('close', () => resolve(false));
      });
      if (near.destroyed) return void far.destroy();
      if (!isOpen) continue;
      this.forward(near, far);
      return this.forward(far, near);
    }
    near.destroy();
  }

  private track(socket: Socket): Socket {
    this.sockets.add(socket);
    // A broken connection is what the tests are about, and `close` follows.
    return socket.on('error', () => {}).on('close', () => this.sockets.delete(socket));
  }

  private forward(from: Socket, to: Socket): void {
    // A chain keeps the order when the delay changes.
    let last = Promise.resolve();
    const later = (pass: () => void): void => {
      const due = this.delayMs > 0 && new Promise((resolve) => setTimeout(resolve, this.delayMs));
      last = last
        .then(() => due)
        .then(() => {
          if (!this.frozen.has(from) && !to.destroyed) pass();
        });
    };
    from.on('data', (data) => later(() => to.write(data)));
    from.on('close', () => later(() => to.end()));
  }
}
