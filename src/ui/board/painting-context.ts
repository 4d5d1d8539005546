import { createContext } from '@lit/context';
import type { Signal } from '../../core/signal';
import type { Clock } from '../../core/stopwatch';

/** All that painting a board needs of the device. */
export interface PaintingPlatform {
  readonly clock: Clock;
  readonly presence: { readonly returned: Pick<Signal, 'listen'> };
  readonly logError: (error: unknown) => void;
}

export const paintingContext = createContext<PaintingPlatform>(Symbol('painting'));
