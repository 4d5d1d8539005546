const SECOND_STEPS = [
  1, 2, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 300, 450, 600, 900, 1200, 1800,
];
const HOUR_SECONDS = 3600;

/** The round number between a chart's lines, of which there are two above 0. */
export function scoreStep(highest: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(highest / 2 || 1)));
  const steps = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8].map((step) => step * power);
  return steps.find((step) => Number.isInteger(step) && 2 * step >= highest) ?? 10 * power;
}

export function timeStepMs(highestMs: number): number {
  const half = highestMs / 2000;
  const seconds = SECOND_STEPS.find((step) => step >= half);
  return 1000 * (seconds ?? HOUR_SECONDS * Math.ceil(half / HOUR_SECONDS));
}
