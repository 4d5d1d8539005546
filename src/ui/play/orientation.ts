import type { ReactiveControllerHost } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Size } from '../../core/size';
import { GridView } from '../board/grid-view';

/** Decides for a screen which way its board lies, since the words round the board depend on that. */
export class Orientation {
  isTurned = false;

  /** Goes on the board's element, whose box is the room that there is. */
  readonly measured = ref((board) =>
    board ? this.observer.observe(board) : this.observer.disconnect(),
  );

  /** It is older than the board's own and so hears first: the board never lies the wrong way. */
  private readonly observer = new ResizeObserver(([entry]) => {
    if (!entry || GridView.fitting(this.size(), entry.contentRect).isTurned === this.isTurned)
      return;
    this.isTurned = !this.isTurned;
    this.host.requestUpdate();
  });

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly size: () => Size,
  ) {}
}
