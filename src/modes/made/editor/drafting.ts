import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { randomBelow, randomId } from '../../../core/random';
import { type Draft, SEEDS, emptyDraft, isBlank } from '../../../games/link/made/draft';
import {
  type BoardShelf,
  dropBoard,
  hasRoomFor,
  keepBoard,
  openInEditor,
} from '../../../store/made-boards';
import type { Services } from '../../../ui/kit/services';
import { Subscription } from '../../../ui/kit/subscription';

const MOST_UNDOS = 200;

/** The draft that the editor has open, with its earlier states. Each finished change is saved. */
export class Drafting implements ReactiveController {
  draft!: Draft;
  private id = '';
  /** As it was last saved. A stroke runs ahead of it. */
  private settled!: Draft;
  private earlier: readonly Draft[] = [];

  constructor(
    private readonly host: ReactiveControllerHost & { readonly shelf: BoardShelf },
    private readonly services: Services,
  ) {
    host.addController(this);
    new Subscription(host, () => host.shelf.changed, this.followOtherTab);
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  get hasRoom(): boolean {
    return hasRoomFor(this.host.shelf, this.id);
  }

  hostConnected(): void {
    const { shelf } = this.host;
    const { random } = this.services.store.platform;
    this.id = shelf.value.open ?? randomId(random);
    this.settled = this.draft = this.stored ?? emptyDraft(randomBelow(SEEDS, random));
  }

  hostDisconnected(): void {
    this.settle();
  }

  /** Part of a stroke. */
  sketch(changes: Partial<Draft>): void {
    if (Object.entries(changes).every(([key, value]) => this.draft[key as keyof Draft] === value))
      return;
    this.draft = { ...this.draft, ...changes };
    this.host.requestUpdate();
  }

  /** Ends a stroke, which Undo takes back as one. */
  settle(): void {
    if (this.draft === this.settled) return;
    this.earlier = [...this.earlier, this.settled].slice(-MOST_UNDOS);
    this.save();
  }

  change(changes: Partial<Draft>): void {
    this.sketch(changes);
    this.settle();
  }

  /** The fields have an Undo of their own. */
  write(words: Partial<Pick<Draft, 'title' | 'message'>>): void {
    this.sketch(words);
    this.save();
  }

  undo(): void {
    const last = this.earlier.at(-1);
    if (!last) return;
    const { title, message } = this.draft;
    this.earlier = this.earlier.slice(0, -1);
    this.draft = { ...last, title, message };
    this.save();
  }

  private get stored(): Draft | undefined {
    return this.host.shelf.value.boards.find(({ id }) => id === this.id)?.draft;
  }

  private save(): void {
    const { shelf } = this.host;
    const { id, draft } = this;
    this.settled = draft;
    this.host.requestUpdate();
    if (isBlank(draft)) dropBoard(shelf, id);
    else if (this.hasRoom) keepBoard(shelf, { id, draft });
    if (shelf.value.open !== id) openInEditor(shelf, id);
  }

  /** Or the next stroke here would wipe out what was drawn there. */
  private readonly followOtherTab = (): void => {
    const { stored, draft, settled } = this;
    const isSame = (key: string): boolean =>
      stored?.[key as keyof Draft] === settled[key as keyof Draft];
    if (!stored || draft !== settled || Object.keys(settled).every(isSame)) return;
    this.earlier = [...this.earlier, settled];
    this.settled = this.draft = stored;
    this.host.requestUpdate();
  };
}
