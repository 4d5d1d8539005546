import * as v from 'valibot';
import { DAY_MINUTES, isDate } from './dates';

/** Checks untrusted data and gives it a type. */
export type Schema<Value> = v.GenericSchema<unknown, Value>;

export function wholeNumber(min = 0, max = Number.MAX_SAFE_INTEGER): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function shortText(maxLength: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(maxLength));
}

/** The id of something that later releases may add to, such as a picture set. */
export const idSchema = shortText(20);

export const dateSchema = v.pipe(v.string(), v.check(isDate));

/** In minutes east of UTC. */
export const zoneSchema = wholeNumber(-DAY_MINUTES, DAY_MINUTES);

export function listOf<Item>(item: Schema<Item>, maxLength: number): Schema<Item[]> {
  // The length comes first, so that a huge list is refused before its items are read.
  return v.pipe(
    v.custom<unknown[]>((list) => Array.isArray(list) && list.length <= maxLength),
    v.array(item),
  );
}

/** Choices that each fall back on their own, so that one unknown value costs no other. */
export function eachOrDefault<Choices extends object>(
  schemas: { readonly [Key in keyof Choices]: Schema<Choices[Key]> },
  defaults: Choices,
): (data: unknown) => Choices {
  const keys = Object.keys(defaults) as (keyof Choices & string)[];
  return (data) => {
    const given = isData(data) ? data : {};
    const entries = keys.map((key) => [key, checked(schemas[key], given[key]) ?? defaults[key]]);
    return Object.fromEntries(entries) as Choices;
  };
}

export const isData = (data: unknown): data is Readonly<Record<string, unknown>> =>
  typeof data === 'object' && data !== null && !Array.isArray(data);

/** The value, if the data fits the schema. */
export function checked<Value>(schema: Schema<Value>, data: unknown): Value | undefined {
  const result = v.safeParse(schema, data, { abortEarly: true });
  return result.success ? result.output : undefined;
}

/** The same for a text that should be JSON. */
export function checkedJson<Value>(schema: Schema<Value>, text: string): Value | undefined {
  try {
    return checked(schema, JSON.parse(text));
  } catch {
    return undefined;
  }
}
