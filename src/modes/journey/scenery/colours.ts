import {
  type Landscape,
  addressOfDrawing,
  blend,
  landscapeDrawing,
} from '../../../ui/album/postcards/landscape';
import { CARD } from '../../../ui/album/postcards/outlines';

/** Any lower on the card, the sun would be behind the tray. */
const LOWEST_SUN = 26;
/** The share of the sky's colour in the middle of the tray. */
const SKY_IN_TRAY = 0.2;

/** The custom properties that paint the tray. */
export function trayStyle({ shade, sky }: Landscape): string {
  const middle = blend(shade, sky[0], SKY_IN_TRAY);
  return `--table-deep: ${shade}; --table: radial-gradient(farthest-corner at 50% 45%, ${middle}, ${shade})`;
}

/** A CSS background for the whole screen. A tall one shows the part around the sun. */
export function backdropOf(landscape: Landscape): string {
  const [x, y, radius, colour] = landscape.sun;
  const sun = [x, Math.min(y, LOWEST_SUN), radius * 0.6, colour] as const;
  const image = addressOfDrawing(landscapeDrawing({ ...landscape, sun }));
  return `url("${image}") ${(100 * x) / CARD.width}% 0 / max(100%, 85vh) 100%`;
}
