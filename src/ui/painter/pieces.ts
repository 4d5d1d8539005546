import { MovingPiece } from './moving-piece';
import type { Effect, Layout, Piece, Scene } from './scene';
import type { Frame } from './frame';
import type { Shape } from './shape';

/** A new board swells into place in a wave, which takes this long from corner to corner. */
const DEAL_MS = 220;

/** The tiles and stones. It works out their motion from one scene to the next. */
export class Pieces {
  private byId = new Map<number, MovingPiece>();

  get restAt(): number {
    return Math.max(0, ...Array.from(this.byId.values(), ({ restsAt }) => restsAt));
  }

  /** `jumps` puts everything in its place at once. */
  show(scene: Scene, effects: readonly Effect[], now: number, jumps: boolean): void {
    const { layout, hidesFaces } = scene;
    const falls = effects.some(({ type }) => type === 'pair');
    const waveMs = this.byId.size === 0 ? DEAL_MS / (layout.columns + layout.rows) : 0;
    const follow = (piece: Piece): MovingPiece => {
      if (jumps) return new MovingPiece(hidesFaces ? faceDown(piece) : piece);
      const known = this.byId.get(piece.id);
      const moving = known ?? new MovingPiece(piece);
      if (known) moving.become(piece, now, falls);
      else moving.arrive(now + waveMs * (piece.spot[0] + piece.spot[1]));
      return moving;
    };
    this.byId = new Map(scene.pieces.map((piece) => [piece.id, follow(piece)]));
    if (!jumps) for (const effect of effects) this.react(effect, now, layout);
  }

  shapes(frame: Frame): Shape[] {
    return [...this.byId.values()]
      .sort((a, b) => a.height - b.height)
      .map((piece) => piece.shape(frame));
  }

  private react(effect: Effect, now: number, layout: Layout): void {
    if (effect.type === 'shake') {
      for (const id of effect.ids) this.byId.get(id)?.shake(now);
    } else if (effect.type === 'flow') {
      for (const [id, towards] of effect.slides) this.byId.get(id)?.showFlow(towards, now, layout);
    }
  }
}

function faceDown({ id, spot, kind }: Piece): Piece {
  return { id, spot, kind: kind === 'stone' ? kind : 'face-down' };
}
