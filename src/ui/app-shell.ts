import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import shellCss from './app-shell.css?inline';
import { announce, announcements } from './base/announcer';
import { followAppearance } from './base/appearance';
import { StorePart, stylesFrom } from './base/element';
import { useLanguage } from './base/locale';
import { missingCodeMessage, reloadForMissingCode } from './base/missing-code';
import { MENU, addressChanged, currentAddress, followHistory, followLink } from './base/navigation';
import { listenForQuickTaps } from './base/quick-taps';
import { store } from './base/store';
import { storageNews } from './parts/storage-news';
import { type View, messageView, viewFor } from './routes';
import { warmUp } from './warm-up';

/** Shows the screen that the address names. There is one shell, for the life of the page. */
@customElement('app-shell')
export class AppShell extends StorePart {
  static override styles = stylesFrom(shellCss);

  @state() private view: View | undefined;
  private hasStood = false;
  private spokenNews: string | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    followAppearance();
    followHistory();
    listenForQuickTaps(this);
    this.addEventListener('click', followLink);
    announcements.listen((text) => this.speak(text));
    store.changed.listen(() => {
      this.speakOfStorage();
      void this.updateIfIdle();
    });
    void this.start();
  }

  protected override render(): TemplateResult {
    return html`
      <main @standing=${this.onScreenStanding}>${keyed(this.view, this.view?.render())}</main>
      <div class="spoken" role="status" aria-live="polite"></div>
    `;
  }

  protected override updated(): void {
    document.title = msg('Lianliankan');
    if (this.view && !this.view.opensLater) this.onScreenStanding();
  }

  private async start(): Promise<void> {
    const loading = viewFor(currentAddress()).catch(() => undefined);
    await store.refresh();
    store.settingsLedger.changed.listen(() => void useLanguage(store.settings.language));
    await Promise.all([useLanguage(store.settings.language), loading]);
    addressChanged.listen(() => void this.show());
    await this.show();
  }

  private async show(): Promise<void> {
    const address = currentAddress();
    const view = await viewFor(address).catch(async () => {
      await reloadForMissingCode();
      return messageView(missingCodeMessage);
    });
    if (address !== currentAddress()) return;
    this.view = view;
    this.speak('');
    await this.updateComplete;
    await this.updateIfIdle();
  }

  private onScreenStanding(): void {
    if (this.hasStood) return;
    this.hasStood = true;
    document.querySelector('#splash')?.remove();
    warmUp();
  }

  /** A new release takes over only on the menu, and only when a reload can lose nothing. */
  private async updateIfIdle(): Promise<void> {
    const { offline } = store.platform;
    const isIdle = (): boolean => offline.hasUpdate && currentAddress() === MENU;
    if (isIdle() && (await store.vault.settle()) && isIdle()) offline.applyUpdate();
  }

  private speak(text: string): void {
    const region = this.renderRoot.querySelector('[aria-live]');
    // A live region is silent unless its text changes.
    if (region) region.textContent = region.textContent === text ? `${text}\u00a0` : text;
  }

  private speakOfStorage(): void {
    const news = storageNews();
    if (news !== this.spokenNews) announce(news ?? '');
    this.spokenNews = news;
  }
}
