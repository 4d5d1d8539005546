/* eslint-disable no-restricted-globals -- Date does arithmetic here; it never reads the clock. */

export const DAY_MINUTES = 24 * 60;
const DAY_MS = DAY_MINUTES * 60 * 1000;

/** Days since 1970 of a `YYYY-MM-DD` date. In UTC every day is equally long, whatever the zone. */
export function dayNumber(date: string): number {
  return Date.parse(`${date}T00:00Z`) / DAY_MS;
}

export function dateOfDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return dateOfDay(dayNumber(date) + days);
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(dayNumber(text)) && addDays(text, 0) === text;
}

/** 0 for Monday to 6 for Sunday. */
export function weekdayOf(date: string): number {
  return (new Date(dayNumber(date) * DAY_MS).getUTCDay() + 6) % 7;
}

export const mondayOf = (date: string): string => addDays(date, -weekdayOf(date));
