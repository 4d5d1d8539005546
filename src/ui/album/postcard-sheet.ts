import { msg, str } from '@lit/localize';
import saveIcon from 'icon:download';
import menuIcon from 'icon:house';
import shareIcon from 'icon:share-2';
import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { watchServices } from '../kit/services';
import { AppElement, stylesFrom } from '../kit/element';
import { goTo } from '../kit/navigation';
import { canShareFile, download, share } from '../kit/device/sharing';
import { guardTouches } from '../input/stray-taps';
import { type Action, doneAction } from '../kit/parts/action';
import { type ButtonLine, sheet } from '../kit/parts/sheet';
import { playNow } from '../kit/launch';
import {
  type Postcard,
  STARS_PER_PIECE,
  isFramed,
  isWhole,
  pieceCount,
  starCount,
} from './postcards/postcard';
import { POSTCARD_TYPE, postcardFile } from './postcards/postcard-file';
import './postcards/postcard-pieces';
import sheetsCss from './album-sheets.css?inline';

/** There, a download opens a preview with no way back. Its share sheet can save a picture. */
const isOnIosHomeScreen = 'standalone' in navigator && navigator.standalone === true;

/**
 * One postcard, large. A whole one can be sent, saved or put on the menu.
 *
 * @fires done
 */
@customElement('postcard-sheet')
export class PostcardSheet extends AppElement {
  static override styles = stylesFrom(sheetsCss);

  @property({ attribute: false }) postcard!: Postcard;

  @state() private hasFailed = false;
  private readonly services = watchServices(this);
  private file: Promise<File> | undefined;

  /** Making the file could outlast a tap's leave to share, so it is made ahead. */
  protected override firstUpdated(): void {
    if (!isWhole(this.postcard)) return;
    this.file = postcardFile(this.postcard);
    this.file.catch(() => (this.file = undefined));
  }

  protected override render(): unknown {
    const { postcard } = this;
    const done = (): void => this.send('done');
    return sheet({
      title: postcard.name,
      lead: this.hasFailed ? msg('The picture could not be shared or saved.') : leadOf(postcard),
      aside: html`<postcard-pieces slot="aside" .postcard=${postcard}></postcard-pieces>`,
      buttons: this.buttons(done),
      dismiss: done,
    });
  }

  private buttons(done: () => void): ButtonLine[] {
    if (isFramed(this.postcard)) return [...this.waysToUse(), doneAction(done)];
    const [play, leave] = [this.playAction(), { label: msg('Done'), run: done }];
    if (isWhole(this.postcard)) return [...this.waysToUse(), { row: [play, leave] }];
    return [{ ...play, kind: 'primary' }, leave];
  }

  private waysToUse(): ButtonLine[] {
    const { store } = this.services;
    const { number } = this.postcard;
    const isOnMenu = store.settings.postcard === number;
    const canShare = canShareFile(new File([], 'postcard.png', { type: POSTCARD_TYPE }));
    const sharing = {
      label: msg('Share'),
      icon: shareIcon,
      run: () => void this.withFile((file) => share({ files: [file] })),
    };
    const saving = {
      label: msg('Save picture'),
      icon: saveIcon,
      run: () => void this.withFile(download),
    };
    return [
      { row: [...(canShare ? [sharing] : []), ...(canShare && isOnIosHomeScreen ? [] : [saving])] },
      {
        label: isOnMenu ? msg('Take it off the menu') : msg('Put it on the menu'),
        icon: menuIcon,
        run() {
          store.changeSettings({ postcard: isOnMenu ? 0 : number });
          // Or a double tap would undo it.
          guardTouches();
        },
      },
    ];
  }

  /** Leads to the first piece that is missing, or else to the first that lacks a star. */
  private playAction(): Action {
    const { postcard } = this;
    const wanted = isWhole(postcard) ? STARS_PER_PIECE : 1;
    const piece = postcard.stars.findIndex((stars) => stars < wanted);
    const { address, label } = postcard.boardOf(piece, this.services.store);
    return { label, run: () => playNow(address, goTo) };
  }

  private async withFile(use: (file: File) => void | Promise<void>): Promise<void> {
    guardTouches();
    try {
      await use(await (this.file ?? postcardFile(this.postcard)));
      this.hasFailed = false;
    } catch (error) {
      this.services.store.platform.logError(error);
      this.hasFailed = true;
    }
  }
}

function leadOf(postcard: Postcard): string {
  if (pieceCount(postcard) === 0)
    return msg('Ten levels, ten pieces. Collect them all, and this view is yours.');
  if (!isWhole(postcard))
    return msg(str`${pieceCount(postcard)} of 10 pieces. Each level gives one.`);
  return isFramed(postcard)
    ? msg('Every star, and a gold frame.')
    : msg(str`${starCount(postcard)} of 30 stars for a gold frame.`);
}
