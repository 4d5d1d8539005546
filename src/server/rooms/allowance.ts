import type { Rate } from '../limits';

/** A token bucket. It is plain data, so that a seat's can be stored with its room. */
export interface Allowance {
  spent: number;
  at: number;
}

export const freshAllowance = (): Allowance => ({ spent: 0, at: 0 });

/** Takes `cost` from the allowance, if that much is left. */
export function spend(allowance: Allowance, rate: Rate, now: number, cost = 1): boolean {
  const regained = (Math.max(0, now - allowance.at) * rate.perSecond) / 1000;
  allowance.spent = Math.max(0, allowance.spent - regained);
  allowance.at = now;
  if (allowance.spent + cost > rate.burst) return false;
  allowance.spent += cost;
  return true;
}
