/** Tells its listeners that something happened. */
export class Signal<Detail = void> {
  private readonly listeners = new Set<(detail: Detail) => void>();

  /** Returns the function that stops listening. */
  listen(listener: (detail: Detail) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  emit(detail: Detail): void {
    for (const listener of [...this.listeners]) listener(detail);
  }
}
