import { msg, str } from '@lit/localize';
import abacus from 'drawing:abacus';
import encore from 'drawing:admission-tickets';
import scales from 'drawing:balance-scale';
import echo from 'drawing:bell';
import bouquet from 'drawing:bouquet';
import arrow from 'drawing:bow-and-arrow';
import brick from 'drawing:brick';
import candle from 'drawing:candle';
import streamer from 'drawing:carp-streamer';
import gold from 'drawing:coin';
import coral from 'drawing:coral';
import crown from 'drawing:crown';
import dizzy from 'drawing:dizzy';
import egg from 'drawing:egg';
import hearth from 'drawing:fire';
import firecracker from 'drawing:firecracker';
import cog from 'drawing:gear';
import joker from 'drawing:joker';
import drum from 'drawing:long-drum';
import lotus from 'drawing:lotus';
import wand from 'drawing:magic-wand';
import mirror from 'drawing:mirror';
import purse from 'drawing:money-bag';
import climb from 'drawing:mountain';
import mouse from 'drawing:mouse';
import pearl from 'drawing:oyster';
import paws from 'drawing:paw-prints';
import bamboo from 'drawing:pine-decoration';
import pin from 'drawing:pushpin';
import shield from 'drawing:shield';
import seven from 'drawing:slot-machine';
import serpent from 'drawing:snake';
import finale from 'drawing:sparkler';
import spiral from 'drawing:spiral-shell';
import ruler from 'drawing:straight-ruler';
import sunrise from 'drawing:sunrise';
import sandal from 'drawing:thong-sandal';
import thread from 'drawing:thread';
import tower from 'drawing:tokyo-tower';
import square from 'drawing:triangular-ruler';
import chime from 'drawing:wind-chime';
import balance from 'drawing:yin-yang';
import type { CharmId } from '../../../games/link/charms/charms';
import type { Rarity } from '../../../games/link/charms/model';
import { formatNumber } from '../../../ui/kit/words/format';
import { plural } from '../../../ui/kit/words/word-forms';

/** Its picture, which no set of tiles has; its name; and its sentence, about its amount. */
type Look = readonly [picture: string, name: () => string, sentence: (n: string) => string];

// prettier-ignore
const LOOKS: Record<CharmId, Look> = {
  arrow: [arrow, () => msg('Bow and arrow'), (n) => msg(str`+${n} multiplier for each step of a straight route.`)],
  square: [square, () => msg('Set square'), (n) => msg(str`+${n} multiplier for a route with one turn.`)],
  streamer: [streamer, () => msg('Streamer'), (n) => msg(str`+${n} {point|points} for an outside route.`)],
  cog: [cog, () => msg('Cog'), (n) => msg(str`+${n} {point|points} for each turn.`)],
  hearth: [hearth, () => msg('Hearth'), (n) => msg(str`×${n} for a route that stays inside.`)],
  dizzy: [dizzy, () => msg('Zigzag'), (n) => msg(str`×${n} for a route that turns one way and then the other.`)],
  tower: [tower, () => msg('Tower'), (n) => msg(str`+${n} multiplier if both tiles are in one row or column.`)],
  brick: [brick, () => msg('Cornerstone'), (n) => msg(str`+${n} multiplier for each tile taken from a corner.`)],
  pearl: [pearl, () => msg('Pearl'), (n) => msg(str`+${n} {point|points} for each tile that is not on the edge.`)],
  paws: [paws, () => msg('Paw prints'), (n) => msg(str`+${n} {point|points} for each empty cell that the route crosses.`)],
  pin: [pin, () => msg('Pin'), (n) => msg(str`+${n} {point|points} for a route of 4 steps or fewer.`)],
  spiral: [spiral, () => msg('Odd shell'), (n) => msg(str`+${n} multiplier for an odd number of steps.`)],
  scales: [scales, () => msg('Scales'), (n) => msg(str`+${n} {point|points} for an even number of steps.`)],
  thread: [thread, () => msg('Long thread'), (n) => msg(str`×${n} for a route of 8 steps or more.`)],
  abacus: [abacus, () => msg('Abacus'), (n) => msg(str`×${n} if the steps are a multiple of 3.`)],
  mouse: [mouse, () => msg('Mouse'), (n) => msg(str`×${n} for a shorter route than your last.`)],
  seven: [seven, () => msg('Lucky seven'), (n) => msg(str`×${n} for a route of exactly 7 steps.`)],
  ruler: [ruler, () => msg('Ruler'), (n) => msg(str`+${n} multiplier for each step after the seventh.`)],
  climb: [climb, () => msg('Climb'), (n) => msg(str`+${n} multiplier for each longer route in a row.`)],
  echo: [echo, () => msg('Echo'), (n) => msg(str`×${n} if the picture is the same as your last pair’s.`)],
  drum: [drum, () => msg('Drum'), (n) => msg(str`×${n} on every third link.`)],
  sunrise: [sunrise, () => msg('Sunrise'), (n) => msg(str`+${n} multiplier on a board’s first three links.`)],
  bouquet: [bouquet, () => msg('Bouquet'), (n) => msg(str`+${n} {point|points} for a picture not yet linked on this board.`)],
  mirror: [mirror, () => msg('Mirror'), (n) => msg(str`×${n} for as many steps as your last route.`)],
  balance: [balance, () => msg('Yin and yang'), (n) => msg(str`×${n} for more or fewer turns than your last route.`)],
  finale: [finale, () => msg('Finale'), (n) => msg(str`×${n} on a board’s last link.`)],
  egg: [egg, () => msg('Egg'), (n) => msg(str`+${n} {point|points} on every link, and as many again with each board won.`)],
  candle: [candle, () => msg('Candle'), (n) => msg(str`+${n} {point|points} on every link, less 2 with each board won.`)],
  bamboo: [bamboo, () => msg('Bamboo'), (n) => msg(str`Gains +${n} {point|points} for good with every second outside route.`)],
  purse: [purse, () => msg('Purse'), (n) => msg(str`Gains +1 multiplier for good with every ${n} spare {link|links}.`)],
  coral: [coral, () => msg('Coral'), (n) => msg(str`Gains +1 multiplier for good with every ${n} inside {route|routes}.`)],
  crown: [crown, () => msg('Crown'), (n) => msg(str`Gains +1 multiplier for good with every ${n} {route|routes} of 9 steps or more.`)],
  gold: [gold, () => msg('Gold leaf'), (n) => msg(str`Gilds ${n} {tile|tiles} on each board, and each one linked gives ×2.`)],
  lotus: [lotus, () => msg('Lotus'), (n) => msg(str`Opens a pond in each board, with +${n} multiplier for a route through it.`)],
  joker: [joker, () => msg('Joker'), (n) => msg(str`Each board has ${n} wild {tile|tiles}, which link with any picture.`)],
  encore: [encore, () => msg('Encore'), (n) => msg(str`Each board allows ${n} more {link|links}.`)],
  sandal: [sandal, () => msg('Sandal'), (n) => msg(str`On each board, ${n} {link|links} of 3 steps or fewer are free.`)],
  chime: [chime, () => msg('Wind chime'), (n) => msg(str`Tiles slide apart, with +${n} {point|points} for a route that stays inside.`)],
  shield: [shield, () => msg('Shield'), (n) => msg(str`Guardians bend no rule, and their boards score ×${n}.`)],
  wand: [wand, () => msg('Wand'), (n) => msg(str`An inside route gilds ${n} {tile|tiles} beside it, and each one linked gives ×2.`)],
  serpent: [serpent, () => msg('Serpent'), (n) => msg(str`On each board, ${n} {route|routes} may turn three times.`)],
  firecracker: [firecracker, () => msg('Firecracker'), (n) => msg(str`A route of 8 steps or more also clears a pair beside it, for +${n} {point|points}.`)],
};

const NUMERALS = ['', ' II', ' III'];

export const charmPicture = (id: CharmId): string => LOOKS[id][0];

export const charmName = (id: CharmId, level = 0): string =>
  LOOKS[id][1]() + (NUMERALS[level] ?? '');

export const charmSentence = (id: CharmId, amount: number): string =>
  plural(amount, LOOKS[id][2](formatNumber(amount)));

export function rarityName(rarity: Rarity | 'upgrade'): string {
  return {
    common: msg('Common'),
    uncommon: msg('Uncommon'),
    rare: msg('Rare'),
    upgrade: msg('Upgrade'),
  }[rarity];
}
