import { msg } from '@lit/localize';
import starIcon from 'icon:star';
import { type TemplateResult, html } from 'lit';
import { icon } from '../../kit/icon';

/** A number of stars, for an element that is `filled`. */
export const starFigure = (figure: string): TemplateResult =>
  html`${icon(starIcon)}<span class="spoken">${msg('Stars')}</span> ${figure}`;
