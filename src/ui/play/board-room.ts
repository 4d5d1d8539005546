import type { Size } from '../../core/size';
import type { ElementSize } from '../kit/element-size';
import { type Fit, GridView } from '../board/grid-view';

/** What the game's frame takes from the screen, with its controls above and below or beside. */
const FRAME_PX = {
  stacked: { width: 0, height: 200 },
  beside: { width: 273, height: 0 },
  panels: { width: 504, height: 48 },
};
/** From this size on, the frame has panels. */
const DESK_PX = { width: 1000, height: 541 };

/** The room that a board will have on a screen. */
export function roomInPlay(screen?: ElementSize): Size {
  const { width, height } = screen?.size ?? { width: innerWidth, height: innerHeight };
  const isDesk = width >= DESK_PX.width && height >= DESK_PX.height;
  const taken = FRAME_PX[width <= height ? 'stacked' : isDesk ? 'panels' : 'beside'];
  return { width: width - taken.width, height: height - taken.height };
}

/** How a board will lie once it is played, for the previews before it. */
export const viewInPlay = (board: Size, screen?: ElementSize, fit?: Fit): GridView =>
  GridView.fitting(board, roomInPlay(screen), fit);
