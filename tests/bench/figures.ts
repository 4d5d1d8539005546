export function percentile(values, share) {
  if (values.length === 0) throw new Error('Nothing was measured');
  return [...values].sort((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const median = (values) => percentile(values, 0.5);

export const ms = (value) => `${value.toFixed(value < 10 ? 1 : 0)} ms`;

/** A row whose target is a multiple of a baseline from the same run. */
export function ratioRow(measure, ours, baseline, limit) {
  const ratio = ours / baseline;
  return {
    measure,
    target: `${limit} ×`,
    result: `${ratio.toFixed(2)} × (${ms(ours)} against ${ms(baseline)})`,
    isMet: ratio <= limit,
  };
}
