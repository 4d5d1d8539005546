// Undoes what chat apps, mail, web pages and keyboards do to an ASCII text on its way.

/** A redirect encodes a link once more, and one redirect may wrap another. */
const MOST_ENCODINGS = 4;
const ENTITIES = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    shy: '',
    ldquo: '“',
    rdquo: '”',
    ndash: '–',
    mdash: '—',
    hellip: '…',
  }),
);

/** Removes percent-encoding, HTML entities, invisible characters, full width and Markdown escapes. */
export function plainText(text: string): string {
  let decoded = text;
  for (let round = 0; round < MOST_ENCODINGS; round++) {
    decoded = withoutEntities(withoutPercents(decoded));
  }
  return decoded
    .replace(/\p{Default_Ignorable_Code_Point}|<wbr ?\/?>/gu, '')
    .replace(/[\uff01-\uff5e]{1,999}/g, (wide) => wide.normalize('NFKC'))
    .replace(/\\(?=[!#&(-.<->[\]_`{-~])/g, '');
}

/** Makes each line break one `\n`, without the indent or a mail's quote marks after it. */
export function plainLines(text: string): string {
  return text.replace(/(?:[\r\n\u0085\u2028\u2029]|<br ?\/?>)[\s>|]*(?:&gt;\s*){0,9}/gi, '\n');
}

/** Undoes smart punctuation. What a long and a short dash stood for differs from app to app. */
export function plainPunctuation(text: string, longDash = '--', shortDash = '-'): string {
  return text
    .replace(/[“”„‟«»″「」]/g, '"')
    .replaceAll('…', '...')
    .replace(/[‐‑‒−﹣]/g, '-')
    .replace(/[—―]/g, longDash)
    .replaceAll('–', shortDash);
}

/** Unlike `decodeURIComponent`, it does not give up on all for the sake of one bad escape. */
function withoutPercents(text: string): string {
  if (!/%[\da-f]{2}/i.test(text)) return text;
  return (
    new URLSearchParams(`=${text.replaceAll('+', '%2B').replaceAll('&', '%26')}`).get('') ?? ''
  );
}

function withoutEntities(text: string): string {
  return text.replace(/&(?:#(x[\da-f]{1,4}|\d{1,5})|([a-z]{2,6}));/gi, fromEntity);
}

function fromEntity(entity: string, number: string | undefined, name: string): string {
  return number ? String.fromCharCode(Number(`0${number}`)) : (ENTITIES.get(name) ?? entity);
}
