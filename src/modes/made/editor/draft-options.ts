import { msg } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { range } from '../../../core/lists';
import { BUILT_IN_SETS } from '../../../core/pictures';
import type { Size } from '../../../core/size';
import { RULES } from '../../../games/link/board/movement';
import { DIFFICULTIES } from '../../../games/link/deal/difficulties';
import { AMOUNTS } from '../../../games/link/deal/free-board';
import { SHAPE_IDS, shapeOutline } from '../../../games/link/deal/shapes';
import { type Draft, LARGEST, gridOf, setOfDraft } from '../../../games/link/made/draft';
import { drawingOf, resized } from '../../../games/link/made/painting';
import { type Choice, choiceField } from '../../../ui/kit/fields/choice-field';
import { fold } from '../../../ui/kit/fields/fold';
import { describeSet } from '../../../ui/kit/fields/picture-choice';
import { switchField } from '../../../ui/kit/fields/switch-field';
import type { PictureSource } from '../../../ui/kit/look/pictures';
import { optionName } from '../../../ui/kit/words/option-names';
import { renderRule } from '../../../ui/play/link/rule-names';
import { describeShape } from '../../../ui/play/link/shape-choice';
import './character-field';

/** What the options work on. */
interface Desk {
  readonly draft: Draft;
  readonly pictures: PictureSource;
  change(changes: Partial<Draft>): void;
  /** Puts a drawing in the place of the present one. */
  startFrom(cells: string): void;
  placeByHand(isOn: boolean): void;
}

const LEAST_SIDE = 4;

const SHAPES = SHAPE_IDS.filter((shape) => {
  const { width, height } = shapeOutline(shape);
  return width <= LARGEST.width && height <= LARGEST.height;
});

/** Its host needs `field-groups.css`. */
export function renderDraftOptions(desk: Desk): unknown[] {
  const { draft, pictures } = desk;
  const { rule, difficulty, isByHand } = draft;
  const field = <Key extends keyof Draft>(
    key: Key,
    label: string,
    values: readonly Draft[Key][],
    describe: Choice<Draft[Key]>['describe'] = (value) => optionName(String(value)),
  ): TemplateResult =>
    choiceField({
      label,
      values,
      describe,
      chosen: draft[key],
      choose: (value) => desk.change({ [key]: value }),
    });
  const set = setOfDraft(draft);
  const marks = [
    ['faceDown', msg('Face-down tiles')],
    ['locks', msg('Locks and keys')],
    ['fuses', msg('Fuses')],
  ] as const;
  const [marked] = marks.filter(([key]) => draft[key] !== 'none');
  const dealers = [
    fold(
      msg('Difficulty'),
      optionName(difficulty),
      field('difficulty', msg('Difficulty'), DIFFICULTIES),
    ),
    fold(
      msg('Special tiles'),
      marked?.[1] ?? optionName('none'),
      marks.map(([key, label]) => field(key, label, AMOUNTS)),
    ),
  ];
  return [
    fold(msg('Shapes and letters'), nothing, renderStarts(desk)),
    renderSize(desk),
    fold(msg('Movement'), renderRule(rule), field('rule', msg('Movement'), RULES, renderRule)),
    fold(
      msg('Pictures'),
      describeSet(set, pictures),
      choiceField({
        label: msg('Pictures'),
        values: BUILT_IN_SETS,
        chosen: set,
        describe: (each) => describeSet(each, pictures),
        choose: (each) => desk.change({ pictures: each }),
      }),
    ),
    isByHand ? nothing : dealers,
    switchField({
      label: msg('Place pictures by hand'),
      hint: msg('For a puzzle of your own. The solver says whether it can be won.'),
      isOn: isByHand,
      turn: (isOn) => desk.placeByHand(isOn),
    }),
  ];
}

function renderStarts(desk: Desk): TemplateResult {
  return html`
    <character-field .use=${(cells: string) => desk.startFrom(cells)}></character-field>
    ${choiceField({
      label: msg('Shape'),
      values: SHAPES,
      chosen: undefined,
      layout: 'faces',
      describe: describeShape,
      choose: (shape) => desk.startFrom(drawingOf(shapeOutline(shape))),
    })}
  `;
}

function renderSize(desk: Desk): TemplateResult {
  const { cells } = desk.draft;
  const { width, height } = gridOf(cells);
  const size = { width, height };
  const side = (key: keyof Size, label: string): TemplateResult =>
    choiceField({
      label,
      values: range(LARGEST[key] + 1).slice(LEAST_SIDE),
      chosen: size[key],
      layout: 'short',
      describe: String,
      choose: (length) =>
        desk.change({ cells: resized(desk.draft.cells, { ...size, [key]: length }) }),
    });
  return fold(msg('Size'), optionName(`${width}x${height}`), [
    side('width', msg('Columns')),
    side('height', msg('Rows')),
  ]);
}
