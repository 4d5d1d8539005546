import { msg, str } from '@lit/localize';
import trophyUrl from 'emoji:trophy';
import onwardIcon from 'icon:chevron-right';
import { type TemplateResult, html } from 'lit';
import type { Records } from '../../../store/formats/records';
import { emoji, icon } from '../../kit/icon';
import { formatNumber } from '../../kit/words/format';
import type { Album, StarSource } from '../album';
import { STARS_PER_BADGE, badgeStars } from '../badge';
import { starFigure } from './star-figure';

/** Where the stars have come from. Each line leads to more of them. */
export function renderStarSources(
  album: Album,
  records: Records,
  showBadges: () => void,
): TemplateResult {
  const badges = {
    emblem: trophyUrl,
    name: () => msg('Badges'),
    rule: () => msg(str`${STARS_PER_BADGE} for each badge`),
    count: () => badgeStars(album.badges, records),
  };
  const line = (source: Omit<StarSource, 'address'>): TemplateResult => html`
    ${emoji(source.emblem)}
    <span class="words">${source.name()} <small class="note soft">${source.rule()}</small></span>
    <b class="filled">${starFigure(formatNumber(source.count(records)))}</b>
    ${icon(onwardIcon)}
  `;
  return html`
    <section class="card sources">
      <p>${msg('Stars open new tiles and link effects. They are never spent.')}</p>
      <ul>
        ${album.starSources.map((source) => html`<li><a class="button" href=${source.address}>${line(source)}</a></li>`)}
        <li><button class="button" @click=${showBadges}>${line(badges)}</button></li>
      </ul>
    </section>
  `;
}
