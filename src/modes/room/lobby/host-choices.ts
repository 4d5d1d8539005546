import { msg, str } from '@lit/localize';
import handsUrl from 'drawing:handshake';
import flagUrl from 'emoji:chequered-flag';
import { type TemplateResult, html, nothing } from 'lit';
import { RULES } from '../../../games/link/board/movement';
import { choiceField } from '../../../ui/kit/fields/choice-field';
import { fold } from '../../../ui/kit/fields/fold';
import { switchField } from '../../../ui/kit/fields/switch-field';
import { emoji } from '../../../ui/kit/icon';
import { styled } from '../../../ui/kit/styled';
import { optionName } from '../../../ui/kit/words/option-names';
import { renderRule, ruleName } from '../../../ui/play/link/rule-names';
import { gameInWords, gameName } from '../game-words';
import { type Choices, FIRST_TEAM_SIZES, GAMES, SIZES, type TeamSize } from '../rules/choices';
import type { Room } from '../rules/room';
import type { RoomVisit } from '../visit';

const sizeName = (size: Choices['size']): string =>
  ({ small: msg('Small'), medium: msg('Mid-size'), large: msg('Large') })[size];

const nextBoardInWords = (size: TeamSize): string => msg(str`Next board: ${optionName(size)}`);

const gameEmblem = (game: Choices['game']): TemplateResult =>
  emoji(game === 'race' ? flagUrl : handsUrl);

/** What the host picks. Its element needs `field-groups.css`. */
export function renderHostChoices(visit: RoomVisit): TemplateResult {
  const { choices, teamSize } = visit.room;
  const { game, size, rule, hasProps } = choices;
  const change = (changes: Partial<Choices>): void =>
    void visit.act({ type: 'choose', choices: { ...visit.room.choices, ...changes } });
  const hasGrown = game === 'team' && teamSize !== FIRST_TEAM_SIZES[size];
  const movement = choiceField({
    label: msg('Movement'),
    values: RULES,
    chosen: rule,
    layout: 'columns',
    describe: renderRule,
    choose: (each) => change({ rule: each }),
  });
  const forRace = html`
    ${switchField({ label: msg('Props'), hint: '', isOn: hasProps, turn: (isOn) => change({ hasProps: isOn }) })}
    ${fold(msg('Movement'), renderRule(rule), movement)}
  `;
  return html`
    <section class="card choices">
      <div class="titled">
        ${choiceField({
          label: msg('Game'),
          values: GAMES,
          chosen: game,
          hint: gameInWords(game),
          describe: (each) =>
            html`<span ${styled('display: flex; font-size: 0.7em')}>${gameEmblem(each)}</span
              >${gameName(each)}`,
          choose: (each) => change({ game: each }),
        })}
      </div>
      <div class="titled">
        ${choiceField({ label: msg('Size'), values: SIZES, chosen: hasGrown ? undefined : size, hint: game === 'team' ? nextBoardInWords(teamSize) : undefined, describe: sizeName, choose: (each) => change({ size: each }) })}
      </div>
      ${game === 'race' ? forRace : nothing}
    </section>
  `;
}

/** The same, as the others see it. */
export function renderChosen({ choices, teamSize }: Room): TemplateResult {
  const { game, size, rule, hasProps } = choices;
  const forRace = [ruleName(rule, false), hasProps ? msg('Props') : msg('No props')];
  const details = game === 'race' ? [sizeName(size), ...forRace] : [nextBoardInWords(teamSize)];
  return html`
    <section class="card">
      <h2>${gameEmblem(game)}${gameName(game)}</h2>
      <p>${gameInWords(game)}</p>
      <p class="soft">${details.join(' · ')}</p>
    </section>
  `;
}
