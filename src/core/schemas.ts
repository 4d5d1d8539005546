import * as v from 'valibot';

/** Checks untrusted data and gives it a type. */
export type Schema<Value> = v.GenericSchema<unknown, Value>;

export function wholeNumber(min = 0, max = Number.MAX_SAFE_INTEGER): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function shortText(maxLength: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(maxLength));
}

export function listOf<Item>(item: Schema<Item>, maxLength: number): Schema<Item[]> {
  // The length comes first, so that a huge list is refused before its items are read.
  return v.pipe(
    v.custom<unknown[]>((list) => Array.isArray(list) && list.length <= maxLength),
    v.array(item),
  );
}

/** The value, if the data fits the schema. */
export function checked<Value>(schema: Schema<Value>, data: unknown): Value | undefined {
  const result = v.safeParse(schema, data, { abortEarly: true });
  return result.success ? result.output : undefined;
}
