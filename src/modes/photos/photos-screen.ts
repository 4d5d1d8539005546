import { msg, str } from '@lit/localize';
import photoUrl from 'drawing:framed-picture';
import cameraIcon from 'icon:camera';
import openIcon from 'icon:folder-open';
import addIcon from 'icon:image-plus';
import plusIcon from 'icon:plus';
import sendIcon from 'icon:share-2';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Mode } from '../../core/mode';
import { writeArchive } from '../../store/formats/archive';
import { MAX_PHOTO_TILES, type PhotoTile } from '../../store/formats/photo';
import { collectPhotos } from '../../store/photo-files';
import { type Photos, lookAlikes } from '../../store/photos';
import { guardTouches } from '../../ui/input/stray-taps';
import { handOver } from '../../ui/kit/device/sharing';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import type { AppEvent } from '../../ui/kit/events';
import { emoji, icon } from '../../ui/kit/icon';
import { colourOf, nameOf, urlOfTile } from '../../ui/kit/look/photo-pictures';
import { type Action, actionButton } from '../../ui/kit/parts/action';
import '../../ui/kit/parts/action-row';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import { orCancel } from '../../ui/kit/parts/confirm';
import '../../ui/kit/parts/page-frame';
import '../../ui/kit/parts/progress-line';
import { sheet } from '../../ui/kit/parts/sheet';
import { ServicesConsumer } from '../../ui/kit/services';
import { styled } from '../../ui/kit/styled';
import { Subscription } from '../../ui/kit/subscription';
import { photoFaultInWords, photosLeftOutInWords } from '../../ui/kit/words/photo-faults';
import { plural } from '../../ui/kit/words/word-forms';
import { NewGame } from '../../ui/play/new-game';
import { PhotoIntake } from './intake';
import screenCss from './photos-screen.css?inline';
import './tile-editor';

/** Not `.zip`, which a phone would unpack and a computer would open with something else. */
const SET_FILE = 'photos.lianliankan';
const MOST_NAMED = 3;

/** The player's own picture set. */
@customElement('photos-screen')
export class PhotosScreen extends AppElement {
  static override styles = stylesFrom(cardsCss, screenCss);

  @property({ attribute: false }) photos!: Photos;
  /** What Start plays. */
  @property({ attribute: false }) mode!: Mode;

  @query('input[type=file]') private picker!: HTMLInputElement;
  @state() private chosenSlot: number | undefined;
  /** Any site can post to a share target, so these wait for a yes. */
  @state() private received: readonly File[] = [];
  @state() private sendingFault: string | undefined;
  private readonly services = new ServicesConsumer(this);
  private readonly intake = new PhotoIntake(
    this,
    this.services,
    ({ slot }) => (this.chosenSlot = slot),
  );
  private readonly newGame = new NewGame(this, this.services, () => this.mode);

  constructor() {
    super();
    new Subscription(this, () => this.photos.changed);
  }

  protected override firstUpdated(): void {
    this.services.store.platform.receiveFiles(
      (files) => (this.received = [...this.received, ...files]),
    );
  }

  /** The last tile takes its own buttons with it. */
  protected override updated(): void {
    if (document.activeElement === document.body && !this.photos.tiles[0])
      this.renderRoot.querySelector<HTMLElement>('.primary')?.focus();
  }

  protected override render(): TemplateResult {
    const { photos } = this;
    const { tiles } = photos;
    const chosen = tiles.find(({ slot }) => slot === this.chosenSlot) ?? tiles[0];
    const start = { ...this.newGame.action(), run: () => this.start() };
    return html`
      <page-frame heading=${msg('Your photos')} .action=${chosen && start}>
        ${this.renderNews()}
        ${
          chosen
            ? html`<tile-editor
                .photos=${photos}
                .tile=${chosen}
                @choose=${({ detail }: AppEvent<'choose'>) => (this.chosenSlot = detail)}
                >${this.renderTiles(chosen)}</tile-editor
              >`
            : nothing
        }
        <section class="card ${chosen ? '' : 'welcome'}">
          ${chosen ? renderSummary(tiles) : renderWelcome()}
          <p class="soft">${msg('Photos stay on this phone unless you send them.')}</p>
          ${actionButton({ label: msg('Add photos'), icon: addIcon, kind: chosen ? '' : 'primary', run: () => this.pick('image/*') })}
          <action-row halves .actions=${this.actions}></action-row>
          ${this.sendingFault && html`<p class="warning" role="alert">${this.sendingFault}</p>`}
        </section>
        <input type="file" multiple hidden @change=${this.onPicked} />
      </page-frame>
      ${this.received.length > 0 ? this.renderReceived() : this.newGame.renderSheet?.()}
    `;
  }

  private get actions(): Action[] {
    const ways = [
      { label: msg('Take a photo'), icon: cameraIcon, run: () => this.pick('image/*', true) },
      { label: msg('Open a file'), icon: openIcon, run: () => this.pick('') },
    ];
    const send = { label: msg('Send as a file'), icon: sendIcon, run: () => void this.sendSet() };
    return this.photos.tiles.length > 0 ? [...ways, send] : ways;
  }

  private renderTiles(chosen: PhotoTile): TemplateResult {
    const { tiles } = this.photos;
    const button = (tile: PhotoTile): TemplateResult => html`
      <button
        class="tile"
        aria-label=${nameOf(tile, tiles)}
        aria-pressed=${tile === chosen ? 'true' : 'false'}
        @click=${() => (this.chosenSlot = tile.slot)}
        ${styled(`--frame: ${colourOf(tile)}`)}
      >
        <img src=${urlOfTile(tile)} alt="" draggable="false" />
      </button>
    `;
    const more = html`<button
      class="more"
      aria-label=${msg('Add photos')}
      @click=${() => this.pick('image/*')}
    >
      ${icon(plusIcon)}
    </button>`;
    return html`<div class="tiles on-table">
      ${tiles.map(button)} ${tiles.length < MAX_PHOTO_TILES ? more : nothing}
    </div>`;
  }

  private renderNews(): TemplateResult {
    const { isBusy, done, total, added, refusals } = this.intake;
    const names = (all: readonly string[]): string =>
      all.slice(0, MOST_NAMED).join(', ') +
      (all.length > MOST_NAMED ? ` +${all.length - MOST_NAMED}` : '');
    const wereAllKnown = total > 0 && !isBusy && added + refusals.length === 0;
    const lines = [
      isBusy &&
        html`<progress-line
          label=${msg('Adding photos…')}
          .done=${done}
          .goal=${total}
        ></progress-line>`,
      ...refusals.map(
        (each) =>
          html`<p class="warning">
            ${msg(str`${names(each.names)}: ${photoFaultInWords(each.fault)}`)}
          </p>`,
      ),
      wereAllKnown && html`<p>${msg('You have these photos already.')}</p>`,
    ].filter(Boolean);
    return html`<div class=${lines.length > 0 ? 'card news' : 'spoken'} role="status">
      ${lines}
    </div>`;
  }

  private renderReceived(): unknown {
    const { received } = this;
    const close = (): void => void (this.received = []);
    const add = (): void => {
      close();
      this.intake.take(received);
    };
    return sheet({
      title: msg('Add to your photos?'),
      lead: plural(received.length, msg(str`${received.length} {file|files} came to the game.`)),
      buttons: orCancel(msg('Add photos'), add, close),
      dismiss: close,
    });
  }

  /** One field serves all three ways in. A picker that asks for pictures hides any other file. */
  private pick(accept: string, usesCamera = false): void {
    const { picker } = this;
    picker.accept = accept;
    picker.multiple = !usesCamera;
    picker.toggleAttribute('capture', usesCamera);
    picker.click();
  }

  private onPicked(): void {
    this.intake.take([...(this.picker.files ?? [])]);
    // Or choosing the same file again would do nothing.
    this.picker.value = '';
  }

  private async sendSet(): Promise<void> {
    const { store } = this.services;
    guardTouches();
    try {
      const set = await collectPhotos(store);
      this.sendingFault = set.isWhole ? undefined : photosLeftOutInWords();
      const file = new File([writeArchive(set)], SET_FILE, { type: 'application/octet-stream' });
      if (set.tiles.length > 0) await handOver(file);
    } catch (error) {
      store.platform.logError(error);
      this.sendingFault = msg('That did not work. Try again.');
    }
  }

  private start(): void {
    const { store } = this.services;
    store.rememberOptions(this.mode.id, {
      pictures: 'photos',
      picturesInPlaceOf: store.settings.pictures,
    });
    void this.newGame.start('');
  }
}

function renderSummary(tiles: readonly PhotoTile[]): TemplateResult {
  const [pair] = lookAlikes(tiles);
  const [first, second] = pair?.map((tile) => nameOf(tile, tiles)) ?? [];
  return html`
    <p>
      <b class="count">${plural(tiles.length, msg(str`${tiles.length} {tile|tiles}`))}</b>
      ${tiles.length < MAX_PHOTO_TILES ? msg('A board that needs more borrows from Fruit.') : nothing}
    </p>
    ${first && second ? html`<p class="warning">${msg(str`${first} and ${second} look alike. Frame one of them closer.`)}</p>` : nothing}
  `;
}

function renderWelcome(): TemplateResult {
  return html`
    <div class="centred">
      ${emoji(photoUrl)}
      <h2>${msg('Match the people you love')}</h2>
      <p>${msg('Each photo becomes a tile at once. A group photo can give several.')}</p>
    </div>
  `;
}
