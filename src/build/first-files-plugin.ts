import type { Plugin } from 'vite';

/** The painter is needed last, so it comes into the HTTP cache while the scripts run. */
const SCRIPT = [
  'var files=document.currentScript.dataset,isMenu=location.hash.length<3',
  'var link=document.createElement("link")',
  'link.rel="modulepreload"',
  'link.href=isMenu?files.menu:files.play',
  'link.onload=()=>isMenu||fetch(files.worker).then(r=>r.blob()).catch(console.warn)',
  'document.head.append(link)',
].join(';');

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
        const files = ['menu', 'play', 'worker'].map((name) => [`data-${name}`, addressOf(name)]);
        const attrs = Object.fromEntries(files) as Record<string, string>;
        const runtime = { rel: 'modulepreload', href: addressOf('rolldown-runtime') };
        return [
          { tag: 'script', attrs, children: SCRIPT, injectTo: 'head' },
          { tag: 'link', attrs: runtime, injectTo: 'head' },
        ];
      },
    },
  };
}
