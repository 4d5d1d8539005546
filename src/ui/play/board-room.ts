import type { Size } from '../../core/size';
import type { ElementSize } from '../base/element-size';
import { GridView } from '../board/grid-view';

/** What the game's frame takes from the screen, with its controls above and below or beside. */
const FRAME_PX = { stacked: { width: 12, height: 200 }, beside: { width: 270, height: 12 } };
const TALLEST_BESIDE_PX = 540;

/** How a board will lie once it is played on a screen, for the previews before it. */
export function viewInPlay(board: Size, screen: ElementSize, largestPx?: number): GridView {
  const { width, height } = screen.size ?? { width: innerWidth, height: innerHeight };
  const taken = width > height && height <= TALLEST_BESIDE_PX ? FRAME_PX.beside : FRAME_PX.stacked;
  const room = { width: width - taken.width, height: height - taken.height };
  return GridView.fitting(board, room, { largestPx });
}
