import { msg } from '@lit/localize';
import alertIcon from 'icon:circle-alert';
import readyIcon from 'icon:circle-check';
import installIcon from 'icon:download';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { StorePart, stylesFrom } from '../base/element';
import { icon } from '../base/icon';
import { store } from '../base/store';
import { actionButton, sheet } from '../parts/sheet';
import sheetCss from '../styles/sheet.css?inline';
import statusCss from './offline-status.css?inline';

/** Says whether the game works offline, and how to install it from this browser. */
@customElement('offline-status')
export class OfflineStatus extends StorePart {
  static override styles = stylesFrom(sheetCss, statusCss);

  @state() private showsSteps = false;

  protected override render(): TemplateResult {
    const { installer } = store.platform;
    const run = (): void => {
      this.showsSteps = installer.method === 'ios-steps';
      if (this.showsSteps) return;
      // The offer works once, so the button is about to go.
      this.renderRoot.querySelector('p')?.focus();
      installer.prompt();
    };
    const canInstall = installer.method === 'prompt' || installer.method === 'ios-steps';
    return html`
      <p class="soft" role="status" tabindex="-1">${renderStatus()}</p>
      ${canInstall ? actionButton({ label: msg('Install'), icon: installIcon, run }, 'raised install') : nothing}
      ${this.showsSteps ? renderIosSteps(() => (this.showsSteps = false)) : nothing}
    `;
  }
}

function renderStatus(): unknown {
  const { offline, installer } = store.platform;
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
  return offline.status === 'ready' ? line(readyIcon, msg('Ready to play offline')) : nothing;
}

function renderIosSteps(close: () => void): unknown {
  const body = html`
    <ol>
      <li>${msg('Tap Share in Safari. It may be behind More (⋯).')}</li>
      <li>${msg('Choose Add to Home Screen.')}</li>
      <li>${msg('Open the new icon once while you are online.')}</li>
    </ol>
    <p class="soft">
      ${msg('The app starts empty. A backup from Settings brings your progress along.')}
    </p>
    ${actionButton({ label: msg('Done'), run: close }, 'primary')}
  `;
  return sheet({ title: msg('Add to your Home Screen'), dismiss: close, body });
}
