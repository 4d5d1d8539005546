import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { watchServices } from '../../kit/services';
import { AppElement, stylesFrom } from '../../kit/element';
import { PictureSource } from '../../kit/look/pictures';
import cardsCss from '../../kit/parts/cards.css?inline';
import '../../kit/parts/page-frame';
import type { App } from '../mode-entry';
import { keyboardCard, seeingCard, stuckCard } from './general-cards';
import helpCss from './help-screen.css?inline';
import { type HelpTopic, modeCard } from './mode-card';
import cardCss from './mode-card.css?inline';
import { examplePictures } from './picture-parts';
import { linkingCard, marksCard, obstaclesCard } from './tile-cards';

export async function loadTopics(app: App): Promise<HelpTopic[]> {
  const guideOf = await app.loadGuides();
  return app.modes.flatMap((entry) => {
    const { help } = guideOf(entry.id);
    return help ? { entry, help } : [];
  });
}

@customElement('help-screen')
export class HelpScreen extends AppElement {
  static override styles = stylesFrom(cardsCss, helpCss, cardCss);

  /** The mode that the player came from. */
  @property() mode = '';
  @property({ attribute: false }) topics: readonly HelpTopic[] = [];

  private readonly pictureSource = new PictureSource(this, watchServices(this));

  protected override render(): TemplateResult {
    const { topics } = this;
    const pictures = examplePictures(this.pictureSource);
    const own = topics.find(({ entry }) => entry.id === this.mode);
    const others = topics.filter((topic) => topic !== own);
    const ownCard = own && modeCard(own, true);
    // The other games do not follow Link's rules, so their own help comes first.
    const [before, after] = own?.help.hasOwnRules ? [ownCard] : [undefined, ownCard];
    return html`
      <page-frame heading=${msg('Help')}>
        <div class="cards">${before} ${linkingCard(pictures)} ${after}</div>
        <div class="cards">${obstaclesCard(pictures)} ${marksCard(pictures)}</div>
        ${stuckCard()}
        <div class="cards">
          ${others.map((topic) => modeCard(topic, false))} ${seeingCard()}
          ${keyboardCard(topics.flatMap(({ help }) => help.keys?.() ?? []))}
        </div>
      </page-frame>
    `;
  }
}
