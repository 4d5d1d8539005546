/** How far a stretch of time has come, from 0 to 1. */
export const progress = (age: number, ms: number): number => Math.max(0, Math.min(age / ms, 1));

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export const easeOut = (share: number): number => 1 - (1 - share) ** 3;

/** From 0 up to 1 and back, as often as asked. */
export const humps = (share: number, count = 1): number => Math.sin(share * count * Math.PI) ** 2;
