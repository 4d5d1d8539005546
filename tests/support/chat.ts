/** What Markdown, smart punctuation, wrapping, iMessage or Signal would change. */
export const CHAT_HAZARDS = /[_*~`<>&\s]|--|\.\.\.|[\w/=-]{250}|[^ -~]/;

export const smartened = (text) =>
  text
    .replace(/(?<=^|[\s{[,:])"(?![,:}\]])/g, '“')
    .replaceAll('"', '”')
    .replaceAll('--', '—')
    .replaceAll('...', '…');

const wrapped = (lineBreak) => (text) => text.match(/.{1,61}/g).join(lineBreak);
const fullWidth = (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0);

/** What can happen to a link or a backup between Copy and Paste. */
export const MANGLES = {
  'smart punctuation': (text) => smartened(`"${text}"`),
  'a reply to a reply': (text) => `> > ${wrapped('\r\n> > ')(text)}`,
  'quote marks and line breaks that became spaces': wrapped(' > '),
  'HTML line breaks and quote marks': wrapped('<br>&gt; '),
  'invisible characters': wrapped('\u200b\u00ad\u2060'),
  'named entities': (text) => text.replaceAll('"', '&quot;').replaceAll('/', '&#x2F;'),
  'numbered entities': (text) => text.replace(/["#+{]/g, (sign) => `&#${sign.charCodeAt(0)};`),
  'percent-encoding': (text) => `100% https://example.com/?u=${encodeURIComponent(text)}&h=%E0`,
  'Markdown escapes': (text) => text.replace(/[#+.[\]{}-]/g, '\\$&'),
  'full-width signs': (text) => text.replace(/[#/:,{}]/g, fullWidth),
  'a code fence': (text) => `\`\`\`json\n${text}\n\`\`\``,
  'bold type': (text) => `**${text}**`,
  'chat with braces and quotes': (text) => `} {hi} "so { here: ${text} :-} {"bye"}`,
  'Chinese chat': (text) => `小美：看这个「${text}」。`,
};

/** Pieces that, repeated, would make a careless pattern take quadratic time. */
export const CRAFTED = [
  ' ',
  '\n',
  '\n>',
  '%25',
  '&amp;',
  '\\',
  'a ',
  '0',
  '#',
  '/',
  '.',
  '\u0301\u0316',
];
