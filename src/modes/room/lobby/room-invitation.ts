import { msg, str } from '@lit/localize';
import checkIcon from 'icon:check';
import copyIcon from 'icon:copy';
import shareIcon from 'icon:share-2';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { spacedCode } from '../../../core/room/code';
import { canShareUrl, copyText, share, urlOf } from '../../../ui/kit/device/sharing';
import { AppElement, stylesFrom } from '../../../ui/kit/element';
import { type Action } from '../../../ui/kit/parts/action';
import '../../../ui/kit/parts/action-row';
import cardsCss from '../../../ui/kit/parts/cards.css?inline';
import '../../../ui/kit/parts/qr-code';
import '../../../ui/kit/parts/share-box';
import { sheet } from '../../../ui/kit/parts/sheet';
import { announce } from '../../../ui/kit/words/announcer';
import { addressOfRoom } from '../rules/find-room';
import invitationCss from './room-invitation.css?inline';

const LOOPBACK = /^(localhost|127\.|\[::1])/;

/** A room's QR code, code and link. */
@customElement('room-invitation')
export class RoomInvitation extends AppElement {
  static override styles = stylesFrom(cardsCss, invitationCss);

  @property() code = '';
  /** The site's address for other devices, where this page's own would not do. */
  @property({ attribute: false }) networkUrl: string | undefined;

  @state() private isCopied = false;
  /** The link is shown, for a browser that can neither share nor copy it. */
  @state() private showsLink = false;

  protected override render(): TemplateResult {
    const { url } = this;
    const showLink = (): void => void (this.showsLink = true);
    const invite = (): void =>
      canShareUrl ? void share({ text: this.greeting, url }).catch(showLink) : showLink();
    const actions: Action[] = [
      { label: msg('Invite'), icon: shareIcon, run: invite },
      {
        label: msg('Copy'),
        icon: this.isCopied ? checkIcon : copyIcon,
        run: () => void copyText(url).then(() => this.onCopied(), showLink),
      },
    ];
    return html`
      <section class="card">
        <qr-code url=${url}></qr-code>
        <p class="soft">${msg('Scan, or type the code')}</p>
        <b class="code" translate="no">${spacedCode(this.code)}</b>
        <action-row .actions=${actions}></action-row>
        ${LOOPBACK.test(new URL(url).host) ? html`<small class="soft">${msg('This link opens only on this computer. For phones, start the server with --host.')}</small>` : nothing}
      </section>
      ${this.showsLink ? this.renderLinkSheet() : nothing}
    `;
  }

  private get url(): string {
    const address = addressOfRoom(this.code);
    return this.networkUrl ? this.networkUrl + address : urlOf(address);
  }

  private get greeting(): string {
    return msg(str`Play Lianliankan with me in room ${spacedCode(this.code)}.`);
  }

  private renderLinkSheet(): unknown {
    const { url } = this;
    const close = (): void => void (this.showsLink = false);
    const body = html`<share-box
      label=${msg('Link')}
      greeting=${this.greeting}
      .text=${url}
      .url=${url}
    ></share-box>`;
    return sheet({ title: msg('Invite'), body, dismiss: close });
  }

  private onCopied(): void {
    this.isCopied = true;
    announce(msg('Copied.'));
  }
}
