import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { THEMED_SETS } from '../core/pictures.ts';

/** Finishes the built page: its Content Security Policy, and an early fetch of the first set. */
export function pagePlugin(): Plugin {
  return {
    name: 'page',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {} }) {
        const firstSet = Object.keys(bundle).find((name) =>
          name.startsWith(`assets/${THEMED_SETS[0]}-`),
        );
        if (!firstSet) throw new Error('The first picture set is not in the build');
        const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}" />`;
        const preload = `<link rel="preload" as="fetch" crossorigin href="./${firstSet}" />`;
        return html
          .replace('<title>', `${policy}\n    <title>`)
          .replace('</head>', `  ${preload}\n  </head>`);
      },
    },
  };
}

function policyFor(html: string): string {
  const hashesOf = (tag: string): string =>
    [...html.matchAll(new RegExp(`<${tag}>([^]*?)</${tag}>`, 'g'))]
      .map(([, code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`)
      .join(' ');
  return [
    "default-src 'self'",
    `script-src 'self' ${hashesOf('script')}`,
    `style-src 'self' ${hashesOf('style')}`,
    // Tile pictures and backgrounds are data.
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
