import { msg, str } from '@lit/localize';
import { itemAt } from '../../core/lists';
import { CHARMS, CHARM_IDS } from '../../games/link/charms/charms';
import type { Collection } from '../../ui/album/collection';
import { FEATS } from './rules/feats';
import { charmName, charmPicture, charmSentence, rarityName } from './words/charm-words';

export const collection: Collection = {
  heading: () => msg('Charms'),
  rule: () => msg('A charm lights up once you have won a run with it in your hand.'),
  items: ({ feats }) =>
    CHARM_IDS.map((id) => {
      const { amounts, rarity } = CHARMS[id];
      const rank = feats[FEATS.charm(id)];
      return {
        picture: charmPicture(id),
        name: charmName(id),
        words: charmSentence(id, itemAt(amounts, 0)),
        isCollected: rank !== undefined,
        standing: rank ? msg(str`Won rank ${rank}`) : rarityName(rarity),
      };
    }),
};
