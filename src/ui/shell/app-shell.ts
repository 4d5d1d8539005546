import { ContextProvider } from '@lit/context';
import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { announce, announcements } from '../kit/words/announcer';
import { paintingContext } from '../board/painting-context';
import { servicesContext } from '../kit/services';
import { AppElement, stylesFrom } from '../kit/element';
import { languageLoaded, useLanguage } from '../kit/words/locale';
import { missingCodeMessage, reloadForMissingCode } from '../kit/device/missing-code';
import {
  MENU,
  addressChanged,
  correctAddress,
  currentAddress,
  followHistory,
  followAnchor,
} from '../kit/navigation';
import { guardTouchesIfBusy } from '../input/stray-taps';
import { listenForTaps } from '../input/taps';
import { storageNews } from '../kit/words/storage-news';
import { type App, loadMode } from '../pages/mode-entry';
import shellCss from './app-shell.css?inline';
import { Appearance } from './appearance';
import { preload } from './preload';
import { type View, messageView, viewFor } from './routes';
import { followSplashPress, keepSplashNote, removeSplash, splashTap } from './splash/handover';

/** Shows the screen that the address names. There is one shell, for the life of the page. */
@customElement('app-shell')
export class AppShell extends AppElement {
  static override styles = stylesFrom(shellCss);

  @state() private view: View | undefined;
  private appearance: Appearance | undefined;
  private hasShownScreen = false;
  private spokenNews: string | undefined;

  constructor(private readonly app: App) {
    super();
    new ContextProvider(this, { context: servicesContext, initialValue: app });
    new ContextProvider(this, { context: paintingContext, initialValue: app.store.platform });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { store } = this.app;
    followHistory();
    listenForTaps(splashTap());
    this.addEventListener('click', followAnchor);
    announcements.listen((text) => this.speak(text));
    languageLoaded.listen((error) => error && store.platform.logError(error));
    store.changed.listen(() => {
      this.speakOfStorage();
      void this.updateIfIdle();
    });
    void this.start();
  }

  protected override render(): TemplateResult {
    return html`
      <main
        @ready=${({ detail }: CustomEvent<string | null>) => this.onScreenReady(detail ?? undefined)}
      >
        ${keyed(this.view, this.view?.render())}
      </main>
      <div class="spoken" role="status" aria-live="polite"></div>
    `;
  }

  protected override updated(): void {
    if (!this.view) return;
    document.title = msg('Lianliankan');
    // The name that an iPhone offers for the icon.
    document
      .querySelector('[name=apple-mobile-web-app-title]')
      ?.setAttribute('content', document.title);
    if (!this.view.opensLater) this.onScreenReady(undefined);
  }

  private async start(): Promise<void> {
    const { store } = this.app;
    // Only to fetch its code while storage is read. `show` deals with a failure.
    void Promise.allSettled([viewFor(currentAddress(), this.app)]);
    await store.start((id) => loadMode(this.app, id));
    this.appearance = new Appearance(store);
    store.storedSettings.changed.listen(() => void useLanguage(store.settings.language));
    await useLanguage(store.settings.language);
    followSplashPress(this.app);
    addressChanged.listen(() => void this.show());
    await this.show();
  }

  private async show(): Promise<void> {
    const address = currentAddress();
    const view = await viewFor(address, this.app).catch(async (error: unknown) => {
      await reloadForMissingCode(this.app.store, error);
      return messageView(missingCodeMessage);
    });
    if (address !== currentAddress()) return;
    if (view.address) correctAddress(view.address);
    this.view = view;
    guardTouchesIfBusy();
    this.speak('');
    await this.updateComplete;
    await this.updateIfIdle();
  }

  private onScreenReady(table: string | undefined): void {
    this.appearance?.setScreen(this.view?.opensLater ?? table !== undefined, table);
    if (this.hasShownScreen) return;
    this.hasShownScreen = true;
    removeSplash();
    keepSplashNote(this.app);
    void preload(this.app);
  }

  /** A new release takes over only on the menu, and only when a reload can lose nothing. */
  private async updateIfIdle(): Promise<void> {
    const { platform, sync } = this.app.store;
    const isIdle = (): boolean => platform.offline.hasUpdate && currentAddress() === MENU;
    if (isIdle() && (await sync.settle()) && isIdle()) platform.offline.applyUpdate();
  }

  private speak(text: string): void {
    const region = this.renderRoot.querySelector('[aria-live]');
    // A live region is silent unless its text changes.
    if (region) region.textContent = region.textContent === text ? `${text}\u00a0` : text;
  }

  private speakOfStorage(): void {
    const news = storageNews(this.app.store);
    if (news !== this.spokenNews) announce(news ?? '');
    this.spokenNews = news;
  }
}
