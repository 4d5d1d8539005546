import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { removePair } from '../../games/link/board/movement';
import type { BoardEffect } from '../../ui/board/link-effects';
import type { Study } from './study';

/** Which stop of a review is shown, and the replay that moves it on. */
export class Playback implements ReactiveController {
  index = 0;
  /** 0 while it stands still. */
  speed = 0;
  effects: readonly BoardEffect[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly study: () => Study | undefined,
  ) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.play(0);
  }

  goTo(index: number): void {
    this.index = Math.max(0, Math.min(index, this.study()?.moments.length ?? 0));
    this.play(0);
  }

  /** From the last stop, it begins again. */
  play(speed: number): void {
    const study = this.study();
    clearTimeout(this.timer);
    this.speed = speed;
    this.host.requestUpdate();
    if (!study || speed === 0) return;
    if (this.index >= study.moments.length) this.index = 0;
    const moment = study.moments[this.index];
    if (!moment) return;
    this.timer = setTimeout(() => {
      const { board: before, pair } = moment;
      this.effects = [
        { type: 'linked', pair, before, after: removePair(before, pair, study.tape.rule) },
      ];
      this.play(++this.index < study.moments.length ? speed : 0);
    }, moment.ms / speed);
  }
}
