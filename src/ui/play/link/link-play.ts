import { type ReactiveController, type ReactiveElement, type TemplateResult, html } from 'lit';
import {
  LinkController,
  type PlayEvent,
  type PlayerSide,
} from '../../../games/link/play/controller';
import type { Ground } from '../../board/cell-grid';
import { type Marks, marking } from '../../board/link-board';
import type { BoardEffect } from '../../board/link-effects';
import { giveFeedback } from '../../kit/device/feedback';
import type { AppEvent } from '../../kit/events';
import type { Pictures } from '../../kit/look/pictures';
import { ServicesConsumer } from '../../kit/services';
import { announce } from '../../kit/words/announcer';
import { Orientation } from '../orientation';
import { commentaryOn } from './commentary';
import { effectsOf } from './play-effects';

interface PlayOptions {
  side(): PlayerSide;
  /** Shows a line beside the board, or takes that away. It has been spoken already. */
  notify(words: string | undefined): void;
  /** Whether pairs show their points. */
  isScored?(): boolean;
  /** Whether it keeps quiet about counts and dead ends. */
  isGentle?(): boolean;
}

/** What a screen adds to the controller's board. The rest is as `link-board` has it. */
export interface BoardLook {
  readonly label: string;
  readonly isPaused: boolean;
  /** The places of the tiles that a teaching line speaks of. */
  readonly taught?: readonly number[];
  readonly clouded?: readonly number[];
  readonly isMirrored?: boolean;
  readonly isUpsideDown?: boolean;
  readonly ground?: Ground;
  /** Lies on the tray. */
  readonly underTiles?: unknown;
  /** For the board's slot `over`. */
  readonly overTiles?: unknown;
  /** Takes the taps in the place of the controller. */
  readonly pick?: (place: number) => void;
}

/**
 * One player's board on a screen. Taps go to a `LinkController`, whose changes draw the screen again
 * and so reach the board as data. What happens is sounded and spoken from here.
 */
export class LinkPlay implements ReactiveController {
  controller!: LinkController;
  private readonly services: ServicesConsumer;
  private readonly orientation: Orientation;
  private disconnect: (() => void) | undefined;
  /** What has happened since the screen was last drawn. */
  private readonly newEffects: BoardEffect[] = [];
  private effects: readonly BoardEffect[] = [];

  constructor(
    private readonly host: ReactiveElement & { readonly pictures: Pictures },
    private readonly options: PlayOptions,
  ) {
    this.services = new ServicesConsumer(host);
    this.orientation = new Orientation(host, () => this.controller.state.board);
    host.addController(this);
  }

  get isTurned(): boolean {
    return this.orientation.isTurned;
  }

  hostConnected(): void {
    const { thinker, store } = this.services;
    const { random, logError } = store.platform;
    this.controller = new LinkController(this.options.side(), { thinker, random, logError });
    this.controller.changed.listen(() => this.host.requestUpdate());
    this.controller.events.listen((event) => this.follow(event));
    this.disconnect = this.controller.connect();
  }

  hostDisconnected(): void {
    this.disconnect?.();
  }

  hostUpdate(): void {
    this.teachNewRule();
    if (this.newEffects.length > 0) this.effects = this.newEffects.splice(0);
  }

  /** Acts out something that the player did not do. */
  show(effect: BoardEffect): void {
    this.newEffects.push(effect);
    this.host.requestUpdate();
  }

  renderBoard(look: BoardLook): TemplateResult {
    const { controller } = this;
    const { state, marked } = controller;
    const { pick = (place: number) => controller.pick(place) } = look;
    // Of two marks on one tile, the later shows.
    const marks: Marks = new Map([
      ...marking(look.taught, 'taught'),
      ...marking(controller.twins, 'twin'),
      ...(marked ? marking(marked.pair, marked.mark) : []),
    ]);
    return html`
      <link-board
        class="board on-table"
        label=${look.label}
        .board=${state.board}
        .rule=${state.rule}
        .pictures=${this.host.pictures}
        .chosen=${controller.chosen}
        .marks=${marks}
        .joined=${marked?.mark === 'taught' ? marked.pair : undefined}
        .clouded=${look.clouded}
        .effects=${this.effects}
        .ground=${look.ground ?? 'table'}
        ?turned=${this.isTurned}
        ?mirrored=${look.isMirrored}
        ?upsideDown=${look.isUpsideDown}
        ?paused=${look.isPaused}
        @pick=${({ detail }: AppEvent<'pick'>) => pick(detail)}
        ${this.orientation.measured}
        >${look.underTiles}${look.overTiles}</link-board
      >
    `;
  }

  private follow(event: PlayEvent): void {
    const { controller, isTurned, host, options } = this;
    this.newEffects.push(...effectsOf(event, controller, options.isScored?.() ?? false));
    // It changes nothing in the controller, yet its tiles shake.
    if (event.type === 'refused') host.requestUpdate();

    const seen = { controller, pictures: host.pictures, isTurned, isGentle: options.isGentle?.() };
    const { sound, rise, notice, speech = notice } = commentaryOn(event, seen);
    if (notice !== undefined) options.notify(notice ?? undefined);
    if (sound) giveFeedback(this.services.store, sound, rise);
    if (speech) announce(speech);
  }

  /** Once for each way to slide, the tiles show it before they are touched. */
  private teachNewRule(): void {
    const { store } = this.services;
    const { seenRules } = store.settings;
    const { state, side } = this.controller;
    const { rule, board } = state;
    if (!side.isInPlay || rule === 'still' || seenRules.includes(rule)) return;
    this.newEffects.push({ type: 'flow', board, rule });
    store.changeSettings({ seenRules: [...seenRules, rule] });
  }
}
