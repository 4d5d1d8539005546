import { msg, str } from '@lit/localize';
import { locale, regionLocale } from './locale';

/** `1:42`, or `1:01:42` past an hour. */
export function formatSeconds(seconds: number): string {
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${head}:${twoDigits(seconds % 60)}`;
}

export const formatTimeTaken = (ms: number): string => formatSeconds(Math.floor(ms / 1000));

/** Rounded up, so that it shows 0:00 only when time has run out. */
export const formatTimeLeft = (ms: number): string => formatSeconds(Math.ceil(ms / 1000));

export const formatNumber = (value: number): string => value.toLocaleString(regionLocale());

export const formatPercent = (percent: number): string =>
  (percent / 100).toLocaleString(regionLocale(), { style: 'percent' });

/** Making a formatter takes far longer than using one, and a list has hundreds of dates. */
function kept<Options, Formatter>(
  Make: new (tag: string, options: Options) => Formatter,
): (tag: string, options: Options) => Formatter {
  const made: Record<string, Formatter> = {};
  return (tag, options) => (made[tag + JSON.stringify(options)] ??= new Make(tag, options));
}

const dateFormat = kept(Intl.DateTimeFormat);
const numberFormat = kept(Intl.NumberFormat);

/** Spells out a `YYYY-MM-DD` date, which stays the same in every time zone. */
export function formatDate(date: string, parts: Intl.DateTimeFormatOptions): string {
  return dateFormat(locale(), { ...parts, timeZone: 'UTC' }).format(new Date(`${date}T00:00Z`));
}

export const formatShortDate = (date: string): string =>
  formatDate(date, { month: 'short', day: 'numeric' });

/** Sentences one after another. A full-width stop has its space built in. */
export function paragraph(...sentences: (string | false | undefined)[]): string {
  return sentences
    .filter(Boolean)
    .join(' ')
    .replace(/([。！？]) /g, '$1');
}

/** Such as `9.6 s`. */
export function formatShortTime(ms: number, decimals = 1): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return msg(str`${numberFormat(regionLocale(), digits).format(ms / 1000)} s`);
}
