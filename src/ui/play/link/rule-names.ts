import { msg } from '@lit/localize';
import downIcon from 'icon:arrow-down';
import downLeftIcon from 'icon:arrow-down-left';
import downRightIcon from 'icon:arrow-down-right';
import shearYIcon from 'icon:arrow-down-up';
import leftIcon from 'icon:arrow-left';
import shearXIcon from 'icon:arrow-left-right';
import rightIcon from 'icon:arrow-right';
import upIcon from 'icon:arrow-up';
import upLeftIcon from 'icon:arrow-up-left';
import upRightIcon from 'icon:arrow-up-right';
import outwardIcon from 'icon:expand';
import closeXIcon from 'icon:fold-horizontal';
import closeYIcon from 'icon:fold-vertical';
import stillIcon from 'icon:pin';
import inwardIcon from 'icon:shrink';
import splitXIcon from 'icon:unfold-horizontal';
import splitYIcon from 'icon:unfold-vertical';
import { type TemplateResult, html } from 'lit';
import type { Rule } from '../../../games/link/board/movement';
import { icon } from '../../kit/icon';

/** Each rule's icon and name, and the rule that it looks like on a turned board. */
const LOOKS: Record<Rule, readonly [icon: string, name: () => string, turned: Rule]> = {
  still: [stillIcon, () => msg('Tiles stay'), 'still'],
  down: [downIcon, () => msg('Tiles fall'), 'right'],
  up: [upIcon, () => msg('Tiles rise'), 'left'],
  left: [leftIcon, () => msg('Slide left'), 'down'],
  right: [rightIcon, () => msg('Slide right'), 'up'],
  'split-x': [splitXIcon, () => msg('Split sideways'), 'split-y'],
  'split-y': [splitYIcon, () => msg('Split up and down'), 'split-x'],
  'close-x': [closeXIcon, () => msg('Close sideways'), 'close-y'],
  'close-y': [closeYIcon, () => msg('Close up and down'), 'close-x'],
  'shear-x': [shearXIcon, () => msg('Rows cross'), 'shear-y'],
  'shear-y': [shearYIcon, () => msg('Columns cross'), 'shear-x'],
  'down-left': [downLeftIcon, () => msg('To bottom left'), 'down-right'],
  'down-right': [downRightIcon, () => msg('To bottom right'), 'up-right'],
  'up-left': [upLeftIcon, () => msg('To top left'), 'down-left'],
  'up-right': [upRightIcon, () => msg('To top right'), 'up-left'],
  outward: [outwardIcon, () => msg('Outward'), 'outward'],
  inward: [inwardIcon, () => msg('Inward'), 'inward'],
};

const lookOf = (rule: Rule, isTurned: boolean): (typeof LOOKS)[Rule] =>
  LOOKS[isTurned ? LOOKS[rule][2] : rule];

export const ruleName = (rule: Rule, isTurned: boolean): string => lookOf(rule, isTurned)[1]();

/** A rule as the player sees it work. */
export function renderRule(rule: Rule, isTurned = false): TemplateResult {
  const [markup, name] = lookOf(rule, isTurned);
  return html`<span>${icon(markup)} ${name()}</span>`;
}
