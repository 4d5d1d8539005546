const TICK_MS = 250;
/** Five seconds. */
const PATIENT_TICKS = 20;
/** One second, so that a page does not sit out the same silence at every step. */
const HURRIED_TICKS = 4;

/**
 * Tells silent storage from slow storage. It counts ticks and not wall time, because a page that
 * is busy or frozen could not have heard an answer.
 */
export class Deadline {
  /** The ticks of silence of each wait, oldest first, which is the order that storage answers in. */
  private readonly waits = new Set<{ ticks: number }>();
  private limit = PATIENT_TICKS;

  constructor(private readonly onError: (error: unknown) => void) {}

  /** The work's value, or undefined if it fails or stays silent. `heard` notes a part of the answer. */
  inTime<Value>(work: (heard: () => void) => Promise<Value>): Promise<Value | undefined> {
    const wait = { ticks: 0 };
    this.waits.add(wait);
    const heard = (): void => {
      this.limit = PATIENT_TICKS;
      // Only the waits behind this one: an earlier request that it has overtaken is lost.
      const waits = [...this.waits];
      for (const each of waits.slice(Math.max(waits.indexOf(wait), 0))) each.ticks = 0;
    };
    return new Promise((resolve) => {
      const end = (value?: Value): void => {
        clearTimeout(timer);
        this.waits.delete(wait);
        resolve(value);
      };
      const tick = (): void => {
        timer = setTimeout(tick, TICK_MS);
        if (++wait.ticks < this.limit) return;
        this.limit = HURRIED_TICKS;
        end();
      };
      let timer = setTimeout(tick, TICK_MS);
      work(heard).then(
        (value) => {
          heard();
          end(value);
        },
        (error: unknown) => {
          this.onError(error);
          end();
        },
      );
    });
  }
}
