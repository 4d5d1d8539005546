// All that a painter is told. It is plain data, so that it can be posted to a worker.

/** A column and a row, as shown. -1 and the number of columns or rows lie in the lane. */
export type Spot = readonly [x: number, y: number];

/** Where the board lies on the canvas. Lengths are in the canvas's own pixels. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly top: number;
  readonly cell: number;
  readonly columns: number;
  readonly rows: number;
  /** How far from the board's sides, and from its top and bottom, an outside route runs. */
  readonly lane: readonly [x: number, y: number];
}

/** How a tile stands out. */
export type Mark = 'chosen' | 'twin' | 'hinted' | 'taught' | 'wrong' | 'matched';

export interface Piece {
  /** It stays with a tile as that moves. */
  readonly id: number;
  readonly spot: Spot;
  readonly kind:
    'tile' | 'gilded' | 'frozen' | 'face-down' | 'clouded' | 'locked' | 'key' | 'stone';
  readonly face?: number;
  /** The pairs that are left on its fuse. */
  readonly fuse?: number;
  readonly mark?: Mark;
}

/** A line that stays: a pair's route, the way to a lesson's pair, or a route up to its blocker. */
export interface Line {
  readonly kind: 'route' | 'lesson' | 'blocked';
  readonly corners: readonly Spot[];
}

/** A route that could be taken, perhaps with a tag on the tile at its end. */
export interface Option {
  readonly corners: readonly Spot[];
  readonly tag?: string;
  /** It stands out from the others. */
  readonly isBest: boolean;
}

/** A sign in the lane that shows which way tiles slide. */
export interface Arrow {
  readonly spot: Spot;
  readonly towards: Spot;
}

/** The custom properties of the page that the painter draws with. */
export const COLOUR_NAMES = [
  'tile',
  'tile-lip',
  'tile-outline',
  'tile-back',
  'tile-back-lip',
  'chosen',
  'hint',
  'wrong',
  'ice',
  'ice-lip',
  'stone',
  'stone-lip',
  'coin-rim',
  'fuse',
  'combo-0',
  'combo-1',
  'combo-2',
  'combo-3',
  'combo-4',
] as const;

export type Colours = Readonly<Record<(typeof COLOUR_NAMES)[number], string>>;

/** How long a combo is, in the steps by which its colour, shards and sound grow. */
export type Tier = 0 | 1 | 2 | 3 | 4;

/** A filled shape, or with a width a line. The path is in SVG's notation, on a cell of 100 × 100. */
export type Stroke = readonly [path: string, colour: string, width?: number];

/** What a plain tile is made of. */
export interface Material {
  readonly lip: string;
  /** Drawn on the tile's top, under its face. */
  readonly strokes: readonly Stroke[];
}

/** What a pair's line and burst look like. */
export interface LinkEffect {
  /** One for each tier. */
  readonly colours: readonly string[];
  /** The outline of a shard, within a radius of 1. */
  readonly shard: string;
  /** How far the shards sink, in cells. Below 0 they rise. */
  readonly sink: number;
}

export interface RewardArt {
  readonly material?: Material;
  readonly linkEffect?: LinkEffect;
}

export interface Style extends RewardArt {
  readonly colours: Colours;
  /** Strong outlines, and no shards or flashes. */
  readonly isEasyOnEyes: boolean;
  /** Nothing moves: whatever has something to say stands for a moment instead. */
  readonly isStill: boolean;
}

export interface Scene {
  readonly layout: Layout;
  readonly style: Style;
  readonly pieces: readonly Piece[];
  /** The game is paused: tiles show their backs, at once. */
  readonly hidesFaces?: boolean;
  /** Empty cells have no dot, because a picture shows through them. */
  readonly hidesDots?: boolean;
  readonly line?: Line;
  readonly options?: readonly Option[];
  readonly arrows?: readonly Arrow[];
}

/** Two tiles have been linked, and are no longer in the scene. */
export interface PairEffect {
  readonly type: 'pair';
  /** At the route's two ends. They differ where a face has several drawings. Keys have none. */
  readonly faces: readonly (number | undefined)[];
  /** Where the locks are that the pair opens. */
  readonly opens: readonly Spot[];
  readonly route: readonly Spot[];
  readonly tier: Tier;
  readonly isLast: boolean;
  readonly caption?: string;
  /** The steps of the route that are counted out, one by one. */
  readonly counted?: readonly Spot[];
}

/** What happened on the way to a scene. Slides and turns are worked out from the scenes alone. */
export type Effect =
  | PairEffect
  | { readonly type: 'cheer'; readonly spots: readonly Spot[]; readonly tier: Tier }
  | { readonly type: 'shake'; readonly ids: readonly number[] }
  /** A route that ends on what blocked it. */
  | { readonly type: 'blocked'; readonly route: readonly Spot[] }
  /** Shows which way each piece would slide. */
  | { readonly type: 'flow'; readonly slides: readonly (readonly [id: number, towards: Spot])[] };

export interface Face {
  readonly face: number;
  readonly picture: ImageBitmap;
  readonly tint: string;
  /** The picture's side, as a share of a cell's. */
  readonly share: number;
}

export type Order =
  | { readonly type: 'scene'; readonly scene: Scene; readonly effects: readonly Effect[] }
  /** Pictures for cells of this size. The painter keeps them, and closes them. */
  | { readonly type: 'faces'; readonly cell: number; readonly faces: readonly Face[] }
  /** The canvas may have been wiped. */
  | { readonly type: 'repaint' }
  | { readonly type: 'close' };

/** What the worker is posted. The first message for a number brings its canvas. */
export interface Message {
  readonly number: number;
  readonly order: Order;
  readonly canvas?: OffscreenCanvas;
}
