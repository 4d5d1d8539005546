import { getIconData, iconToSVG } from '@iconify/utils';
import { optimize, type Config } from 'svgo';
import { readPackageJson } from './packages.ts';

type Collection = Parameters<typeof getIconData>[0];

interface Artwork {
  viewBox: string;
  /** What goes inside the `<svg>` element. */
  body: string;
}

/** Returns a function that finds artwork by name in one of Iconify's collections. */
function openCollection(prefix: 'noto' | 'lucide'): (name: string) => Artwork {
  const collection = readPackageJson(`@iconify-json/${prefix}/icons.json`) as Collection;
  return (name) => {
    const icon = getIconData(collection, name);
    if (!icon) throw new Error(`There is no "${name}" in @iconify-json/${prefix}`);
    const { attributes, body } = iconToSVG(icon);
    return { viewBox: attributes.viewBox, body };
  };
}

const findNoto = openCollection('noto');
const findLucide = openCollection('lucide');

// A tenth of a unit on Noto's 128-unit canvas is less than a device pixel on any tile.
// Gradients' transforms keep their precision, because they multiply every error.
const SHRINK: Config = {
  plugins: [
    {
      name: 'preset-default',
      params: {
        overrides: {
          convertPathData: {
            floatPrecision: 1,
            // Relative steps pack better. A curve becomes an arc that is within a quarter of a unit.
            utilizeAbsolute: false,
            makeArcs: { threshold: 2.5, tolerance: 5 },
          },
          cleanupNumericValues: { floatPrecision: 2 },
        },
      },
    },
  ],
};

/** A standalone SVG document, made small. */
export function svgDocument(viewBox: string, body: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${body}</svg>`;
  return optimize(svg, SHRINK).data;
}

export function emojiDrawing(name: string): string {
  const { viewBox, body } = findNoto(name);
  return svgDocument(viewBox, body);
}

const ICON_STROKE = [
  'fill="none"',
  'stroke="currentColor"',
  'stroke-width="2"',
  'stroke-linecap="round"',
  'stroke-linejoin="round"',
];

/** A Lucide icon as inline markup. The stroke is set on the root, where CSS can override it. */
export function iconMarkup(name: string): string {
  const { viewBox, body } = findLucide(name);
  const shapes = ICON_STROKE.reduce(
    (markup, attribute) => markup.replaceAll(` ${attribute}`, ''),
    body,
  ).replace(/^<g>(.*)<\/g>$/, '$1');
  return `<svg viewBox="${viewBox}" aria-hidden="true" ${ICON_STROKE.join(' ')}>${shapes}</svg>`;
}
