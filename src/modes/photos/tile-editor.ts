import { msg, str } from '@lit/localize';
import anotherIcon from 'icon:copy-plus';
import removeIcon from 'icon:trash-2';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { MAX_NAME_LENGTH, tidyName } from '../../core/names';
import { type Frame, nextFrame } from '../../core/photo-frame';
import { randomId } from '../../core/random';
import type { PhotoTile } from '../../store/formats/photo';
import type { PhotoFault } from '../../store/photo-files';
import type { Photos } from '../../store/photos';
import type { Cutting } from '../../store/platform';
import { guardTouches } from '../../ui/input/stray-taps';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import type { AppEvent } from '../../ui/kit/events';
import '../../ui/kit/fields/text-field';
import { nameOf, plainNameOf } from '../../ui/kit/look/photo-pictures';
import '../../ui/kit/parts/action-row';
import { confirmSheet } from '../../ui/kit/parts/confirm';
import { ServicesConsumer } from '../../ui/kit/services';
import { removeInWords, removeQuestion } from '../../ui/kit/words/removal';
import { photoFaultInWords } from '../../ui/kit/words/photo-faults';
import './photo-framer';
import editorCss from './tile-editor.css?inline';

/**
 * Frames, names and removes one tile, or cuts another from its photo.
 *
 * @fires choose - The slot of a tile that it has made.
 */
@customElement('tile-editor')
export class TileEditor extends AppElement {
  static override styles = stylesFrom(editorCss);

  @property({ attribute: false }) photos!: Photos;
  @property({ attribute: false }) tile!: PhotoTile;

  @state() private fault: PhotoFault | undefined;
  @state() private isAsking = false;
  /** The name as it stands in the field, before it is tidied and stored. */
  @state() private typed: Pick<PhotoTile, 'id' | 'name'> | undefined;
  private readonly services = new ServicesConsumer(this);
  /** By tile, the latest frame that has not been cut yet. Those before it never are. */
  private readonly framings = new Map<string, Frame>();
  private work: Promise<void> = Promise.resolve();

  protected override render(): TemplateResult {
    const { tile, photos, fault } = this;
    const actions = [
      {
        label: msg('Another tile'),
        note: msg('from this photo'),
        icon: anotherIcon,
        run: () => this.addAnother(tile),
      },
      {
        label: removeInWords(),
        icon: removeIcon,
        kind: 'danger',
        run: () => (this.isAsking = true),
      },
    ];
    const field = html`<text-field
      label=${msg(str`Name of ${plainNameOf(tile)}`)}
      maxLength=${MAX_NAME_LENGTH}
      .text=${(this.typed?.id === tile.id ? this.typed : tile).name}
      @edit=${({ detail }: AppEvent<'edit'>) => this.rename(tile, detail)}
    ></text-field>`;
    return html`
      <photo-framer
        .photos=${photos}
        .tile=${tile}
        @frame=${({ detail }: AppEvent<'frame'>) => this.reframe(tile, detail)}
      ></photo-framer>
      <slot></slot>
      ${keyed(tile.id, field)}
      <action-row .actions=${actions}></action-row>
      ${fault ? html`<p class="warning" role="alert">${photoFaultInWords(fault)}</p>` : nothing}
      ${this.isAsking ? this.renderQuestion() : nothing}
    `;
  }

  private renderQuestion(): unknown {
    const { tile, photos } = this;
    const question = {
      title: removeQuestion(nameOf(tile, photos.tiles)),
      detail: msg('Your saved games go on, with another picture in its place.'),
      yes: removeInWords(),
      proceed: () => this.attempt(() => photos.remove(tile)),
    };
    return confirmSheet(question, () => (this.isAsking = false));
  }

  private rename({ id }: PhotoTile, name: string): void {
    this.typed = { id, name };
    this.attempt(() => this.photos.change(id, { name: tidyName(name) }));
  }

  private reframe(tile: PhotoTile, frame: Frame): void {
    this.framings.set(tile.id, frame);
    this.attempt(async () => {
      const latest = this.framings.get(tile.id);
      this.framings.delete(tile.id);
      // An earlier turn has cut it, and has said how that went.
      if (!latest) return !this.fault;
      return this.photos.change(tile.id, await this.cut(tile, latest));
    });
  }

  private addAnother(tile: PhotoTile): void {
    const { photo, size } = tile;
    const id = randomId(this.services.store.platform.random);
    guardTouches();
    this.attempt(async () => {
      const cutting = await this.cut(tile, nextFrame(tile.frame, size));
      const added = await this.photos.add([{ ...cutting, id, photo, size, name: '' }]);
      if (added?.[0]) this.send('choose', added[0].slot);
      return added?.length === 0 ? 'full' : added;
    });
  }

  private async cut({ photo }: PhotoTile, frame: Frame): Promise<Cutting> {
    const [bytes, darkroom] = await Promise.all([
      this.photos.whole(photo),
      this.services.store.platform.darkroom(),
    ]);
    if (!bytes) throw new Error('The photo could not be read');
    return darkroom.cut(bytes, frame);
  }

  /** Changes are made in the order in which they were asked for. One that storage refuses answers with nothing. */
  private attempt(change: () => Promise<unknown>): void {
    const { logError } = this.services.store.platform;
    this.work = this.work.then(async () => {
      const outcome = await change().catch(logError);
      this.fault = outcome === 'full' ? outcome : outcome ? undefined : 'not-stored';
    });
  }
}
