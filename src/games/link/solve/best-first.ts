/** A queue that hands out the item with the highest score: a binary heap. */
export class BestFirst<Item extends { readonly score: number }> {
  private readonly items: Item[] = [];

  add(item: Item): void {
    const { items } = this;
    let index = items.length;
    while (index > 0) {
      const above = items[(index - 1) >> 1];
      if (!above || above.score >= item.score) break;
      items[index] = above;
      index = (index - 1) >> 1;
    }
    items[index] = item;
  }

  take(): Item | undefined {
    const { items } = this;
    const last = items.pop();
    if (!last || items.length === 0) return last;
    const best = items[0];
    let index = 0;
    for (let child = 1; child < items.length; child = 2 * index + 1) {
      if (child + 1 < items.length && this.scoreAt(child + 1) > this.scoreAt(child)) child++;
      if (this.scoreAt(child) <= last.score) break;
      items[index] = items[child] ?? last;
      index = child;
    }
    items[index] = last;
    return best;
  }

  private scoreAt(index: number): number {
    return this.items[index]?.score ?? 0;
  }
}
