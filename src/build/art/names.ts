import { readFileSync } from 'node:fs';
import type { Language } from '../../locales/languages.ts';
import { FACES } from './faces.ts';
import { TILES } from './mahjong/tiles.ts';
import { readPackageJson } from './packages.ts';
import type { PictureFile } from './picture-file.ts';

type NamesBySet = Record<PictureFile['set'], readonly string[]>;

interface CldrFile {
  readonly annotations: { readonly annotations: Record<string, { tts?: string[] } | undefined> };
}

/** CLDR files these under their bare language. */
const CLDR_LOCALES: Partial<Record<Language, string>> = { 'zh-Hans': 'zh', 'pt-BR': 'pt' };

const IDS_BY_SET = Object.entries({ ...FACES, mahjong: TILES.map(({ id }) => `mahjong-${id}`) });

const EMOJI_BY_NOTO_NAME = new Map(
  Object.entries(readPackageJson('@iconify-json/noto/chars.json') as Record<string, string>).map(
    ([code, name]) => [name, String.fromCodePoint(...codePointsOf(code))],
  ),
);

/** CLDR leaves out the variation selector. */
function codePointsOf(code: string): number[] {
  return code.split('-').flatMap((hex) => (hex === 'fe0f' ? [] : parseInt(hex, 16)));
}

const made = new Map<Language, NamesBySet>();

/** What a screen reader calls each face: our own name, if it has one, or else Unicode's. */
export function pictureNames(language: Language): NamesBySet {
  const names = made.get(language) ?? readNames(language);
  made.set(language, names);
  return names;
}

function readNames(language: Language): NamesBySet {
  const ownFile = new URL(`../../locales/pictures/${language}.json`, import.meta.url);
  const own = JSON.parse(readFileSync(ownFile, 'utf8')) as Record<string, string | undefined>;
  const cldrFile = `cldr-annotations-full/annotations/${CLDR_LOCALES[language] ?? language}/annotations.json`;
  const { annotations } = (readPackageJson(cldrFile) as CldrFile).annotations;

  const nameOf = (id: string): string => {
    const name = own[id] ?? annotations[EMOJI_BY_NOTO_NAME.get(id) ?? '']?.tts?.[0];
    if (!name) throw new Error(`"${id}" has no name in ${language}`);
    return name.charAt(0).toUpperCase() + name.slice(1);
  };
  const entries = IDS_BY_SET.map(([set, ids]) => [set, ids.map(nameOf)]);
  return Object.fromEntries(entries) as NamesBySet;
}
