import type { Clock } from '../core/stopwatch';
import { Watchdog } from '../core/watchdog';

const PATIENT_MS = 5000;
/** So that a page does not sit out the same silence at every step. */
const HURRIED_MS = 1000;

/** Tells silent storage from slow storage. */
export class Deadline {
  /** Oldest first, which is the order that storage answers in. */
  private readonly waits = new Set<Watchdog>();
  private patienceMs = PATIENT_MS;

  constructor(
    private readonly clock: Clock,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** The work's value, or undefined if it fails or stays silent. `heard` notes a part of the answer. */
  inTime<Value>(work: (heard: () => void) => Promise<Value>): Promise<Value | undefined> {
    return new Promise((resolve) => {
      const end = (value?: Value): void => {
        wait.stop();
        this.waits.delete(wait);
        resolve(value);
      };
      const giveUp = (): void => {
        this.patienceMs = HURRIED_MS;
        end();
      };
      const wait = new Watchdog(this.clock, () => this.patienceMs, giveUp);
      this.waits.add(wait);
      wait.restart();
      work(() => this.hear(wait)).then(
        (value) => {
          this.hear(wait);
          end(value);
        },
        (error: unknown) => {
          this.onError(error);
          end();
        },
      );
    });
  }

  private hear(wait: Watchdog): void {
    this.patienceMs = PATIENT_MS;
    // Only the waits behind this one: an earlier request that it has overtaken is lost.
    const waits = [...this.waits];
    for (const each of waits.slice(Math.max(waits.indexOf(wait), 0))) each.restart();
  }
}
