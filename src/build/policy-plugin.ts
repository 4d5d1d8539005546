import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/** Gives the built page a Content Security Policy that allows its own inline code and no other. */
export function policyPlugin(roomServer: URL | undefined): Plugin {
  return {
    name: 'lianliankan:policy',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html) {
        const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(html, roomServer)}" />`;
        return html.replace('<title>', `${policy}\n    <title>`);
      },
    },
  };
}

function policyFor(html: string, roomServer: URL | undefined): string {
  const hashesOf = (tag: string): string =>
    [...html.matchAll(new RegExp(`<${tag}>([^]*?)</${tag}>`, 'g'))]
      .map(([, code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`)
      .join(' ');
  return [
    "default-src 'self'",
    `script-src 'self' ${hashesOf('script')}`,
    `style-src 'self' ${hashesOf('style')}`,
    ...(roomServer ? [`connect-src 'self' ${roomServer.origin.replace('http', 'ws')}`] : []),
    // Tile pictures and backgrounds are data, and the player's photos are blobs.
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
