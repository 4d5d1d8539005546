const QUIET_MS = 60_000;

/** Plain lines for the operator. Nothing that a phone sent is ever given to it. */
export class Log {
  private readonly recent = new Set<string>();

  constructor(private readonly print: (line: string) => void) {}

  note(text: string): void {
    this.print(`${new Date().toISOString()} ${text}`);
  }

  /** For what can happen a thousand times a second. The same text is noted once a minute. */
  warn(text: string): void {
    if (this.recent.has(text)) return;
    this.recent.add(text);
    setTimeout(() => this.recent.delete(text), QUIET_MS).unref();
    this.note(text);
  }

  readonly report = (error: unknown): void => {
    const message = error instanceof Error ? error.message || error.name : String(error);
    // Redis and the JSON parser go on to quote what they were given.
    this.warn(`Rooms are unavailable: ${message.replace(/[,"].*/s, '')}`);
  };
}
