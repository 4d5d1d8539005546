import type { Plugin } from 'vite';

/**
 * Has the page ask at once for the files that its address needs. Left to the app, they would be
 * asked for one after another, at a round trip each.
 */
export function firstFilesPlugin(): Plugin {
  return {
    name: 'lianliankan:first-files',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(_, { bundle = {} }) {
        const addressOf = (name: string): string => {
          const file = Object.keys(bundle).find((each) => each.match(`^assets/${name}-.{8}\\.js$`));
          if (!file) throw new Error(`The build has no file "${name}"`);
          return file;
        };
        // No browser preloads a worker, so that is only brought into the HTTP cache.
        const children = [
          `var link=document.createElement("link"),isMenu=location.hash.length<3`,
          `link.rel="modulepreload"`,
          `link.href=isMenu?"${addressOf('menu')}":"${addressOf('play')}"`,
          `document.head.append(link)`,
          `isMenu||fetch("${addressOf('worker')}").then(r=>r.blob()).catch(console.warn)`,
        ].join(';');
        const runtime = { rel: 'modulepreload', href: addressOf('rolldown-runtime') };
        return [
          { tag: 'script', children, injectTo: 'head' },
          { tag: 'link', attrs: runtime, injectTo: 'head' },
        ];
      },
    },
  };
}
