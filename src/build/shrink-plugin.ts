import type { Plugin } from 'vite';
import { withPrivateNames } from './private-names.ts';

/** Saves bytes that the minifier leaves: long private names, indented templates and dead code. */
export function shrinkPlugin(): Plugin {
  return {
    name: 'lianliankan:shrink',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: /\/src\/.*\.ts$/ },
      handler: (code) => ({ code: withoutIndents(withPrivateNames(code)), map: null }),
    },
    // Vite wraps each `import()` in a helper, even when it has nothing to preload.
    configResolved({ plugins }) {
      const wrapping = plugins.find(({ name }) => name === 'native:import-analysis-build');
      if (wrapping) wrapping.applyToEnvironment = () => false;
    },
    transformIndexHtml: (html) => withoutIndents(html).replace(/^(<!--|\/\/ ).*\n/gm, ''),
  };
}

const withoutIndents = (text: string): string => text.replace(/\n +/g, '\n');
