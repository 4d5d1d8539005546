export function percentile(values, share) {
  if (values.length === 0) throw new Error('Nothing was measured');
  return [...values].sort((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const median = (values) => percentile(values, 0.5);

export const medianOf = (name) => (results) => median(results.map((result) => result[name]));

export const ms = (value) => `${value.toFixed(value < 10 ? 1 : 0)} ms`;

/** A row whose target is a multiple of a baseline from the same run. `before` is the last release's time. */
export function ratioRow(measure, ours, baseline, limit, before) {
  const ratio = ours / baseline;
  const was = before ? `; 1.1.0: ${(before / baseline).toFixed(1)} ×` : '';
  return {
    measure,
    target: `${limit} ×`,
    result: `${ratio.toFixed(2)} × (${ms(ours)} against ${ms(baseline)}${was})`,
    isMet: ratio <= limit,
  };
}

export const limitRow = (measure, time, limit, more = '') => ({
  measure,
  target: ms(limit),
  result: ms(time) + more,
  isMet: time <= limit,
});
