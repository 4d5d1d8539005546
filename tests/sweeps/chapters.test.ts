import { describe, expect, it } from 'vitest';
import { byChapter, measureLevels } from '../../src/build/levels/difficulty';

describe('the Journey', () => {
  it('gets harder by the chapter up to 12, from under 5% dead ends to at most 60%', () => {
    const chapters = byChapter(measureLevels(1, 120, 150));
    expect(chapters[0].highestDeadEndRate).toBeLessThan(0.05);
    chapters.slice(1).forEach(({ deadEndRate, highestDeadEndRate }, previous) => {
      expect(deadEndRate).toBeGreaterThan(chapters[previous].deadEndRate);
      expect(highestDeadEndRate).toBeLessThanOrEqual(0.6);
    });
  });
});
