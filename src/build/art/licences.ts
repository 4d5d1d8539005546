import { readFileSync } from 'node:fs';
import { FONT_COPYRIGHTS } from './mahjong/glyphs.ts';

interface Notice {
  /** What is shipped, and whose it is where the licence text does not say. */
  subject: string;
  /** Licence texts, relative to the project's root. */
  files: readonly string[];
}

/** The text of a package that comes without one. */
const kept = (name: string): string => `src/build/art/licences/${name}.txt`;
const installed = (name: string, file = 'LICENSE'): string => `node_modules/${name}/${file}`;

const LIT_PACKAGES = [
  'lit',
  'lit-html',
  'lit-element',
  '@lit/context',
  '@lit/localize',
  '@lit/reactive-element',
];

const SOCKET_PACKAGES = [
  'socket.io-client',
  'socket.io-parser',
  'engine.io-client',
  'engine.io-parser',
  '@socket.io/component-emitter',
];

const NOTICES: readonly Notice[] = [
  { subject: 'Lianliankan', files: ['LICENSE'] },
  {
    subject: [
      'Noto Emoji: the pictures, with their coordinates rounded to make them smaller',
      'Copyright Google Inc. (https://github.com/googlefonts/noto-emoji)',
    ].join('\n'),
    files: [kept('apache-2.0')],
  },
  {
    subject: [
      'Noto Serif TC: the outlines of the characters on the mahjong tiles',
      ...FONT_COPYRIGHTS.map((notice) => `Copyright ${notice}`),
    ].join('\n'),
    files: [installed('@fontsource/noto-serif-tc')],
  },
  { subject: 'Lucide: the interface icons', files: [kept('lucide')] },
  {
    subject: "Unicode CLDR: the pictures' names",
    files: [kept('unicode')],
  },
  { subject: LIT_PACKAGES.join(', '), files: LIT_PACKAGES.map((name) => installed(name)) },
  {
    subject: 'idb-keyval (the Apache License is given in full under Noto Emoji)',
    files: [installed('idb-keyval', 'LICENCE')],
  },
  {
    subject: [
      'Comlink (the Apache License is given in full under Noto Emoji)',
      'Copyright 2017 Google Inc.',
    ].join('\n'),
    files: [],
  },
  { subject: 'Workbox', files: [installed('workbox-core'), installed('workbox-window')] },
  { subject: 'Valibot', files: [installed('valibot', 'LICENSE.md')] },
  { subject: 'pure-rand', files: [installed('pure-rand')] },
  { subject: 'fflate', files: [installed('fflate')] },
  { subject: 'image-dimensions', files: [installed('image-dimensions', 'license')] },
  { subject: 'uqr', files: [installed('uqr')] },
  { subject: SOCKET_PACKAGES.join(', '), files: SOCKET_PACKAGES.map((name) => installed(name)) },
  {
    // sirv and Polka come without a text; they have the same author and licence as these two.
    subject: 'sirv, @polka/url, @polka/compression, mrmime and totalist: the local server',
    files: [installed('mrmime', 'license'), installed('totalist', 'license')],
  },
];

const RULE = '='.repeat(80);

function readText(file: string): string {
  return readFileSync(new URL(`../../../${file}`, import.meta.url), 'utf8').trim();
}

/** The notices and licence texts of everything that reaches a player. */
export function licencesText(): string {
  return NOTICES.map(({ subject, files }) => {
    const distinctTexts = new Set(files.map(readText));
    return `${RULE}\n${subject}\n${RULE}\n\n${[...distinctTexts].join('\n\n')}\n`;
  }).join('\n');
}
