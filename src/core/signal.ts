/** Typed as a method, so that a signal of one game's moves passes for a signal of any moves. */
type Listener<Detail> = { hear(detail: Detail): void }['hear'];

/** Tells its listeners that something happened. */
export class Signal<Detail = void> {
  private readonly listeners = new Set<Listener<Detail>>();

  /** Returns the function that stops listening. */
  listen(listener: Listener<Detail>): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  emit(detail: Detail): void {
    for (const listener of [...this.listeners]) listener(detail);
  }
}

/** One function that calls each of these, such as those that `listen` returns. */
export function stoppingAll(...stops: (() => void)[]): () => void {
  return () => stops.forEach((stop) => stop());
}
