import { ContextConsumer } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';
import {
  isEasyOnEyes,
  lookChanged,
  paletteOf,
  prefersLessMotion,
  rewardsInUse,
} from '../kit/look/look';
import type { Pictures } from '../kit/look/pictures';
import { Subscription } from '../kit/subscription';
import {
  COLOUR_NAMES,
  type Colours,
  type Effect,
  type RewardArt,
  type Scene,
} from '../painter/scene';
import { layoutOf } from './board-layout';
import { FaceSupply } from './face-supply';
import { type PainterChannel, connectPainter } from './painter-channel';
import { type PaintingPlatform, paintingContext } from './painting-context';
import type { Zoom } from './zoom';

/** What is on a board. */
export interface Drawing extends Omit<Scene, 'layout' | 'style'> {
  /** Faces that no piece shows yet, but any may. */
  readonly hiddenFaces?: readonly number[];
  /** For a preview of other rewards than those in use. */
  readonly rewards?: RewardArt;
}

/** In play, lifted tiles and the lane may reach this far above and below the board's room. */
const BLEED_PX = 10;

/** A canvas for its host to show, and the painter that draws on it. */
export class BoardCanvas implements ReactiveController {
  element = document.createElement('canvas');
  private readonly provided: { readonly value?: PaintingPlatform };
  private painter: { readonly send: PainterChannel; readonly faces: FaceSupply } | undefined;
  private colours: Colours | undefined;
  private box = '';
  /** Stops matching when the window moves to a sharper or a coarser screen. */
  private resolution: MediaQueryList | undefined;

  constructor(private readonly host: ReactiveElement) {
    this.provided = new ContextConsumer(host, { context: paintingContext });
    host.addController(this);
    new Subscription(host, () => lookChanged, this.restyle);
    // A phone may wipe the canvas and every bitmap while the app is away, and say nothing.
    new Subscription(
      host,
      () => this.platform.presence.returned,
      () => this.painter?.faces.renew(),
    );
  }

  hostDisconnected(): void {
    this.painter?.faces.stop();
    this.painter?.send({ type: 'close' });
    this.resolution?.removeEventListener('change', this.restyle);
    this.element = document.createElement('canvas');
    this.painter = this.resolution = undefined;
    this.box = '';
  }

  /** In a picture nothing moves. */
  draw(
    drawing: Drawing,
    effects: readonly Effect[],
    pictures: Pictures | undefined,
    zoom: Zoom,
    { isPicture, hasTray }: { readonly isPicture: boolean; readonly hasTray: boolean },
  ): void {
    const { hiddenFaces = [], rewards = rewardsInUse, ...contents } = drawing;
    const bleed = isPicture ? 0 : BLEED_PX;
    const layout = layoutOf(zoom, bleed, this.pixelRatio(), hasTray);
    const style = {
      ...rewards,
      colours: (this.colours ??= paletteOf(COLOUR_NAMES)),
      isEasyOnEyes: isEasyOnEyes(),
      isStill: isPicture || prefersLessMotion(),
    };
    const { send, faces } = (this.painter ??= this.connect());
    send({ type: 'scene', scene: { ...contents, layout, style }, effects });
    const shown = contents.pieces.flatMap(({ face }) => face ?? []);
    faces.provide(pictures, [...shown, ...hiddenFaces], Math.round(layout.cell));

    const [width, height] = [layout.width / devicePixelRatio, layout.height / devicePixelRatio];
    const box = `top: ${-bleed}px; width: ${width}px; height: ${height}px`;
    if (box !== this.box) this.element.style.cssText = this.box = box;
  }

  private get platform(): PaintingPlatform {
    if (!this.provided.value) throw new Error('This board is not under the shell');
    return this.provided.value;
  }

  private pixelRatio(): number {
    if (!this.resolution) {
      this.resolution = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      this.resolution.addEventListener('change', this.restyle);
    }
    return devicePixelRatio;
  }

  private connect(): NonNullable<typeof this.painter> {
    const { platform } = this;
    const { logError } = platform;
    const startAgain = (cause: unknown): void => {
      logError(cause);
      this.hostDisconnected();
      this.host.requestUpdate();
    };
    this.element.setAttribute('aria-hidden', 'true');
    const send = connectPainter(this.element, startAgain, platform);
    return { send, faces: new FaceSupply(send, logError) };
  }

  private readonly restyle = (): void => {
    this.resolution?.removeEventListener('change', this.restyle);
    this.colours = this.resolution = undefined;
    this.host.requestUpdate();
  };
}
