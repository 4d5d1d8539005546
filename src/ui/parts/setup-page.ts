import { msg } from '@lit/localize';
import playIcon from 'icon:play';
import type { TemplateResult } from 'lit';
import * as v from 'valibot';
import type { Mode } from '../../core/mode';
import type { Schema } from '../../core/schemas';
import type { Options } from '../../store/settings';
import type { Slot } from '../../store/slot';
import { store } from '../base/store';
import { gameAddress, playNow } from '../play/launch';
import { choiceField } from './fields';
import { optionName } from './option-names';
import { Page } from './page';
import { actionButton } from './sheet';

/** A page that starts a new game, asking first if that would discard an unfinished one. */
export abstract class SetupPage<Setup> extends Page {
  protected abstract readonly mode: Mode<Setup>;
  private isStarting = false;

  /** Whether the unfinished game is the very one that was asked for, and should go on. */
  protected isSameGame?(saved: Setup, wanted: Setup): boolean;

  protected override footer(): unknown {
    return this.renderStartButton(msg('Start'));
  }

  protected renderStartButton(label: string, variant = ''): TemplateResult {
    return actionButton(
      { label, icon: playIcon, run: () => void this.start(variant) },
      'primary filled',
    );
  }

  protected async start(variant: string): Promise<void> {
    if (this.isStarting) return;
    this.isStarting = true;
    const slot = await store.shelf.open(this.mode, '');
    const setup = await store.createSetup(this.mode, variant);
    this.isStarting = false;
    if (this.isConnected) this.launch(slot, setup);
  }

  private launch(slot: Slot<Setup>, setup: Setup): void {
    const goOn = (): void => playNow(gameAddress(this.mode.id));
    const proceed = (): void => {
      store.startGame(slot, setup);
      goOn();
    };
    const saved = slot.unfinished?.position.run;
    if (saved && this.isSameGame?.(saved.setup, setup)) return goOn();
    if (!saved || (saved.moves.length === 0 && !this.mode.sequel)) return proceed();
    this.question = {
      title: msg('Discard your unfinished game?'),
      detail: msg('Starting this one will replace it.'),
      yes: msg('Start the new game'),
      proceed,
      otherwise: { label: msg('Continue the unfinished one'), proceed: goOn },
    };
  }
}

/** A set-up page whose choices are remembered. */
export abstract class OptionsPage<
  Setup,
  Choices extends Record<keyof Choices, Options[string]>,
> extends SetupPage<Setup> {
  protected abstract readonly schema: Schema<Choices>;

  protected get options(): Choices {
    return v.parse(this.schema, store.settings.options[this.mode.id]);
  }

  protected choose<Key extends keyof Choices>(key: Key, value: Choices[Key]): void {
    store.rememberOptions(this.mode.id, { ...this.options, [key]: value });
  }

  protected renderOption<Key extends keyof Choices>(
    key: Key,
    label: string,
    values: readonly Choices[Key][],
    describe: (value: Choices[Key]) => unknown = (value) => optionName(String(value)),
  ): TemplateResult {
    const choose = (value: Choices[Key]): void => this.choose(key, value);
    return choiceField({ label, values, chosen: this.options[key], describe, choose });
  }
}
