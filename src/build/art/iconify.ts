import { readPackageJson } from './packages.ts';

/** Iconify's default for a collection that states no size. */
const DEFAULT_SIZE = 16;

interface Box {
  left?: number;
  top?: number;
  width?: number;
  height?: number;
}

interface Collection extends Box {
  icons: Record<string, Box & { body: string }>;
  aliases?: Record<string, { parent: string }>;
}

export interface Artwork {
  viewBox: string;
  /** What goes inside the `<svg>` element. */
  body: string;
}

/** Returns a function that finds artwork by name in one of Iconify's collections. */
export function openCollection(prefix: 'noto' | 'lucide'): (name: string) => Artwork {
  const collection = readPackageJson(`@iconify-json/${prefix}/icons.json`) as Collection;
  return (name) => {
    const icon = collection.icons[collection.aliases?.[name]?.parent ?? name];
    if (!icon) throw new Error(`There is no "${name}" in @iconify-json/${prefix}`);
    const box = { ...collection, ...icon };
    const { left = 0, top = 0, width = DEFAULT_SIZE, height = DEFAULT_SIZE } = box;
    return { viewBox: [left, top, width, height].join(' '), body: icon.body };
  };
}
