import fc from 'fast-check';

/** One to three small edits, each of which removes and inserts up to two items. */
export const splices = (item) =>
  fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(2), fc.array(item, { maxLength: 2 })), {
    minLength: 1,
    maxLength: 3,
  });

export const spliced = (items, edits) =>
  edits.reduce(
    (all, [at, cut, added]) => all.toSpliced(at % all.length, cut, ...added),
    [...items],
  );
