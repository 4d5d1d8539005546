import * as v from 'valibot';

/** The version of every stored format, and of backups. */
export const FORMAT_VERSION = 1;

const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) });

export const isFromNewerRelease = (data: unknown): boolean => v.is(newerSchema, data);
