import { msg } from '@lit/localize';
import alertIcon from 'icon:circle-alert';
import readyIcon from 'icon:circle-check';
import installIcon from 'icon:download';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Platform } from '../../../store/platform';
import { AppElement, stylesFrom } from '../../kit/element';
import { icon } from '../../kit/icon';
import { watchServices } from '../../kit/services';
import { actionButton } from '../../kit/parts/action';
import { sheet } from '../../kit/parts/sheet';
import { styled } from '../../kit/styled';
import { formatPercent } from '../../kit/words/format';
import statusCss from './offline-status.css?inline';

/** Says whether the game works offline, and how to install it from this browser. */
@customElement('offline-status')
export class OfflineStatus extends AppElement {
  static override styles = stylesFrom(statusCss);

  @state() private showsSteps = false;
  private readonly services = watchServices(this);

  protected override render(): TemplateResult {
    const { platform } = this.services.store;
    const { installer } = platform;
    const run = (): void => {
      this.showsSteps = installer.method === 'ios-steps';
      if (this.showsSteps) return;
      // The offer works once, so the button is about to go.
      this.renderRoot.querySelector('p')?.focus();
      installer.prompt();
    };
    const canInstall = installer.method === 'prompt' || installer.method === 'ios-steps';
    return html`
      <p class="soft" role="status" tabindex="-1">${renderStatus(platform)}</p>
      ${installer.method === 'ios-steps' ? html`<p class="soft">${msg('Safari erases saves after 7 days away. The installed app does not.')}</p>` : nothing}
      ${canInstall ? actionButton({ label: msg('Install'), icon: installIcon, kind: 'raised install', run }) : nothing}
      ${this.showsSteps ? renderIosSteps(() => (this.showsSteps = false)) : nothing}
    `;
  }
}

function renderStatus({ offline, installer }: Platform): unknown {
  const line = (markup: string, text: string): TemplateResult => html`${icon(markup)} ${text}`;
  if (installer.method === 'needs-https') {
    return line(alertIcon, msg('To install and play offline, open the game over HTTPS.'));
  }
  if (installer.method === 'other-browser' || offline.status === 'unsupported') {
    return line(alertIcon, msg('To install and play offline, open this page in Safari or Chrome.'));
  }
  if (offline.status === 'incomplete') {
    return line(alertIcon, msg('Not available offline yet: some files could not be downloaded.'));
  }
  if (offline.status === 'downloading') return renderDownload(offline.progress);
  return offline.status === 'ready' ? line(readyIcon, msg('Ready to play offline')) : nothing;
}

/** Hidden from the live region, which would read out every step. */
function renderDownload(progress: number): TemplateResult {
  return html`${msg('Downloading')}
    <span class="download" aria-hidden="true">
      <span class="track"><i ${styled(`scale: ${progress} 1`)}></i></span>
      ${formatPercent(Math.round(progress * 100))}
    </span>`;
}

function renderIosSteps(close: () => void): unknown {
  const body = html`
    <ol>
      <li>${msg('Tap Share in Safari. It may be behind More (⋯).')}</li>
      <li>${msg('Choose Add to Home Screen.')}</li>
      <li>
        ${msg('Open the new icon while you are online, and wait for “Ready to play offline”.')}
      </li>
    </ol>
    <p class="soft">
      ${msg('The app starts empty. A backup from Settings brings your progress along.')}
    </p>
  `;
  return sheet({ title: msg('Add to your Home Screen'), body, dismiss: close });
}
