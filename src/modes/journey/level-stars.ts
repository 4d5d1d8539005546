import { msg, str } from '@lit/localize';
import starIcon from 'icon:star';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { range } from '../../core/lists';
import type { LinkMatch } from '../../games/link/play/link-mode';
import { STARS_PER_PIECE } from '../../ui/album/postcards/postcard';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { icon } from '../../ui/kit/icon';
import { Subscription } from '../../ui/kit/subscription';
import { ClockReading } from '../../ui/play/clock-reading';
import starsCss from './level-stars.css?inline';
import { type JourneySetup, starsInReach } from './rules';

/** The stars that clearing the board now would earn. Each goes out as it is lost. */
@customElement('level-stars')
export class LevelStars extends AppElement {
  static override styles = stylesFrom(starsCss);

  @property({ attribute: false }) match!: LinkMatch<JourneySetup>;

  private readonly stars = new ClockReading(
    this,
    () => this.match.ticked,
    () => starsInReach(this.match.position),
  );

  constructor() {
    super();
    new Subscription(this, () => this.match.changed);
  }

  protected override render(): TemplateResult {
    const stars = this.stars.take();
    const star = (index: number): TemplateResult =>
      html`<span class=${index < stars ? 'filled' : 'lost'}>${icon(starIcon)}</span>`;
    return html`<div role="img" aria-label=${msg(str`Stars in reach: ${stars}`)}>
      ${range(STARS_PER_PIECE).map(star)}
    </div>`;
  }
}
