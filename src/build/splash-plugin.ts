import { fileURLToPath } from 'node:url';
import { type Plugin, type Rolldown, build } from 'vite';
import { CATALOG_PREFIX } from '../locales/catalog.ts';
import { LANGUAGES } from '../locales/languages.ts';
import type { FirstFiles } from '../ui/shell/splash/first-files.ts';
import { readTranslator } from './translations.ts';

const PAGE_SCRIPT = fileURLToPath(new URL('../ui/shell/splash/page-script.ts', import.meta.url));

/** Puts the script that draws the splash into the page, with its words and its lists of files. */
export function splashPlugin(): Plugin {
  return {
    name: 'lianliankan:splash',
    transformIndexHtml: {
      order: 'post',
      async handler(html, { bundle = {} }) {
        const files = JSON.stringify(firstFiles(bundle));
        const code = await bundled({ FIRST_WORDS: JSON.stringify(firstWords()) });
        const scripts = `<script type="application/json" id="first-files">${files}</script><script>${code}</script>`;
        return html.replace('<!-- splash script -->', () => scripts);
      },
    },
  };
}

async function bundled(define: Record<string, string>): Promise<string> {
  const lib = { entry: PAGE_SCRIPT, name: 'splash', formats: ['iife' as const] };
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    define,
    build: { write: false, lib },
  });
  return (built as Rolldown.RolldownOutput[]).map(({ output }) => output[0].code).join('');
}

/** What the menu says to a newcomer. A test holds the two together. */
function firstWords(): typeof FIRST_WORDS {
  const translate = readTranslator();
  const entries = LANGUAGES.map((language) => {
    const words = (...parts: string[]): string => translate(language, ...parts);
    const line = words('Journey ', ' · ', '')
      .replace('$0', '1')
      .replace('$1', words('Spring Meadow'));
    return [language, { title: words('Lianliankan'), label: words('Start playing'), line }];
  });
  return Object.fromEntries(entries) as typeof FIRST_WORDS;
}

function firstFiles(bundle: Rolldown.OutputBundle): FirstFiles {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const named = (start: string): string[] =>
    Object.keys(bundle).filter((name) => name.startsWith(`assets/${start}-`));
  const withImports = (name: string): string[] => {
    const chunk = chunks.find(({ fileName }) => fileName === name);
    return [name, ...(chunk?.imports.flatMap(withImports) ?? [])];
  };
  const shell = chunks.flatMap(({ isEntry, fileName }) => (isEntry ? withImports(fileName) : []));
  const beyondShell = (name: string): string[] =>
    [...new Set(withImports(name))].filter((each) => !shell.includes(each));
  const modes = chunks.flatMap(({ fileName, moduleIds }) =>
    moduleIds
      .flatMap((id) => /\/modes\/(\w+)\/presentation\.ts$/.exec(id)?.[1] ?? [])
      .map((mode) => [mode, beyondShell(fileName)] as const),
  );
  const languages = LANGUAGES.filter((language) => language !== 'en').map(
    (language) =>
      [language, [...named(CATALOG_PREFIX + language), ...named('message-ids')]] as const,
  );
  return {
    modes: Object.fromEntries(modes),
    languages: Object.fromEntries(languages),
    painter: named('worker').join(),
  };
}
