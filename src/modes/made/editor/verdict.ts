import { msg, str } from '@lit/localize';
import snagIcon from 'icon:circle-alert';
import provedIcon from 'icon:circle-check';
import waitIcon from 'icon:circle-dashed';
import { type TemplateResult, html } from 'lit';
import { countTiles } from '../../../games/link/board/board';
import type { Hardness, Judgement, Snag } from '../../../games/link/made/judge';
import { icon } from '../../../ui/kit/icon';
import { plural } from '../../../ui/kit/words/word-forms';

const hardnessName = (hardness: Hardness): string =>
  ({ gentle: msg('Gentle', { id: 'gentle-board' }), tricky: msg('Tricky'), hard: msg('Hard') })[
    hardness
  ];

function snagInWords(snag: Snag): readonly [title: string, advice: string] {
  const words: Record<Snag, readonly [string, string]> = {
    'no-tiles': [msg('Draw a shape'), msg('Paint tiles with a finger, or start from a shape.')],
    'odd-tile': [msg('An odd tile'), msg('Add one, or rub one out.')],
    'walled-in': [msg('A walled-in tile'), msg('Open the stones, or give it a partner inside.')],
    'odd-face': [msg('An odd picture'), msg('The marked tiles need one more like them.')],
    stranded: [
      msg('No way to win was found'),
      msg('The marked tiles get left over. Try less ice or fewer stones.'),
    ],
    'no-room-for-marks': [
      msg('No room for locks or fuses'),
      msg('Draw more tiles, or leave them out.'),
    ],
    lost: [msg('This board is lost'), msg('No order of pairs clears it.')],
    unknown: [msg('The solver cannot tell'), msg('Only a proved board can be sent.')],
  };
  return words[snag];
}

function verdictOf(
  judgement: Judgement | 'failed' | undefined,
): readonly [kind: string, sign: string, title: string, detail: string] {
  if (!judgement) return ['', waitIcon, msg('Thinking…'), ''];
  if (judgement === 'failed') return ['snag', snagIcon, msg('That did not work. Try again.'), ''];
  if ('snag' in judgement) {
    const isFault = judgement.snag !== 'no-tiles';
    return [isFault ? 'snag' : '', isFault ? snagIcon : waitIcon, ...snagInWords(judgement.snag)];
  }
  const tiles = countTiles(judgement.deal.board);
  const detail = `${plural(tiles, msg(str`${tiles} {tile|tiles}`))} · ${hardnessName(judgement.hardness)}`;
  return ['proved', provedIcon, msg('It can be won'), detail];
}

export function renderVerdict(judgement: Judgement | 'failed' | undefined): TemplateResult {
  const [kind, sign, title, detail] = verdictOf(judgement);
  return html`
    <p class="verdict ${kind}" role="status">
      ${icon(sign)} <span><b>${title}</b> <small class="soft">${detail}</small></span>
    </p>
  `;
}
