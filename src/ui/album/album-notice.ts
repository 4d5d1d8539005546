import { msg } from '@lit/localize';
import albumIcon from 'icon:images';
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { localDate } from '../../store/today';
import { ServicesConsumer } from '../kit/services';
import { AppElement, stylesFrom } from '../kit/element';
import { icon } from '../kit/icon';
import { ALBUM_ADDRESS } from '../kit/navigation';
import type { Album } from './album';
import noticeCss from './album-notice.css?inline';
import { takeNews } from './news';

/**
 * Tells of what was earned with no result sheet to say so: in an earlier release, or on another
 * phone. It goes with the day, or once the Album has been opened.
 */
@customElement('album-notice')
export class AlbumNotice extends AppElement {
  static override styles = stylesFrom(noticeCss);

  @property({ attribute: false }) album!: Album;

  private hasNews = false;
  private readonly services = new ServicesConsumer(this);

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    this.hasNews = takeNews(this.album, this.services.store, `menu ${localDate()}`).length > 0;
  }

  protected override render(): unknown {
    if (!this.hasNews) return nothing;
    return html`
      <a class="button raised" href=${ALBUM_ADDRESS}>
        ${icon(albumIcon)}${msg('See what you have earned')}
      </a>
    `;
  }
}
