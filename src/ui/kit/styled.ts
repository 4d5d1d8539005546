import { Directive, type ElementPart, directive } from 'lit/directive.js';

class Styled extends Directive {
  private css: string | undefined;

  render(css: string): void {
    this.css = css;
  }

  override update({ element }: ElementPart, [css]: [string]): void {
    if (css !== this.css) (element as HTMLElement).style.cssText = css;
    this.render(css);
  }
}

/** Gives an element a style. The Content Security Policy forbids `style` attributes. */
export const styled = directive(Styled);
