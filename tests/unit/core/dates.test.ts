import { describe, expect, it } from 'vitest';
import { addDays, isDate } from '../../../src/core/dates';

describe('dates', () => {
  it('step over the ends of months and years', () => {
    expect(addDays('2028-02-28', 1)).toBe('2028-02-29');
    expect(addDays('2027-01-01', -1)).toBe('2026-12-31');
  });

  it('must be on the calendar', () => {
    const texts = ['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-1', '2027-01-01T00', ''];
    expect(texts.filter(isDate)).toEqual(['2028-02-29']);
  });
});
