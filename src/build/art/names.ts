import { LANGUAGES, LANGUAGE_FACTS, type Language } from '../../locales/languages.ts';
import { readPackageJson } from './packages.ts';

/** Unicode's names, by hexadecimal code point, as Iconify spells it. */
function readLabels(locale: string): Map<string, string> {
  const emoji = readPackageJson(`emojibase-data/${locale}/compact.json`) as {
    hexcode: string;
    label: string;
  }[];
  return new Map(emoji.map(({ hexcode, label }) => [hexcode.toLowerCase(), label]));
}

const LABELS = new Map(
  LANGUAGES.map((language) => [language, readLabels(LANGUAGE_FACTS[language].pictureNames)]),
);

const NOTO_NAMES_BY_CODE = Object.entries(
  readPackageJson('@iconify-json/noto/chars.json') as Record<string, string>,
);

/** Where Unicode's name is long or odd to hear on every tile. */
const PLAINER_NAMES: Record<string, Partial<Record<Language, string>>> = {
  'pig-face': { en: 'Pig', 'zh-Hans': '猪', 'zh-Hant': '豬' },
  'monkey-face': { en: 'Monkey', 'zh-Hans': '猴子', 'zh-Hant': '猴子' },
  'cow-face': { en: 'Cow', 'zh-Hans': '奶牛', 'zh-Hant': '乳牛' },
  'rabbit-face': { en: 'Rabbit', 'zh-Hans': '兔子', 'zh-Hant': '兔子' },
  'front-facing-baby-chick': { en: 'Chick', 'zh-Hans': '小鸡' },
  sauropod: { en: 'Dinosaur', 'zh-Hans': '恐龙', 'zh-Hant': '恐龍' },
  'lady-beetle': { en: 'Ladybird' },
  'four-leaf-clover': { en: 'Clover' },
  bug: { en: 'Caterpillar' },
  'deciduous-tree': { en: 'Tree', 'zh-Hans': '树', 'zh-Hant': '樹' },
  'roasted-sweet-potato': { en: 'Sweet potato' },
  cooking: { en: 'Fried egg' },
  'poultry-leg': { en: 'Drumstick', 'zh-Hans': '鸡腿' },
  'hot-beverage': { en: 'Coffee', 'zh-Hans': '咖啡', 'zh-Hant': '咖啡' },
  'beverage-box': { en: 'Juice box' },
  'cut-of-meat': { en: 'Steak', 'zh-Hans': '牛排', 'zh-Hant': '牛排' },
  pretzel: { 'zh-Hans': '蝴蝶饼' },
  custard: { 'zh-Hans': '布丁', 'zh-Hant': '布丁' },
  automobile: { en: 'Car' },
  'vertical-traffic-light': { en: 'Traffic light', 'zh-Hans': '红绿灯', 'zh-Hant': '紅綠燈' },
  'mount-fuji': { en: 'Mount Fuji' },
  'hourglass-done': { en: 'Hourglass' },
  'beach-with-umbrella': { en: 'Beach', 'zh-Hans': '海滩', 'zh-Hant': '海灘' },
  construction: { en: 'Barrier', 'zh-Hant': '路障' },
  'classical-building': { en: 'Museum', 'zh-Hans': '博物馆', 'zh-Hant': '博物館' },
  'video-game': { en: 'Gamepad', 'zh-Hant': '遊戲手把' },
  'game-die': { en: 'Die' },
  bullseye: { 'zh-Hans': '靶心', 'zh-Hant': '靶心' },
  'gem-stone': { en: 'Gem' },
  'flag-in-hole': { en: 'Golf flag' },
  'musical-keyboard': { en: 'Piano', 'zh-Hans': '钢琴' },
  'red-paper-lantern': { en: 'Lantern' },
  herb: { 'zh-Hans': '香草', 'zh-Hant': '香草' },
  'ginger-root': { en: 'Ginger' },
  'fried-shrimp': { 'zh-Hans': '炸虾', 'zh-Hant': '炸蝦' },
  dango: { en: 'Rice dumplings', 'zh-Hant': '糯米糰子' },
  candy: { 'zh-Hans': '糖果', 'zh-Hant': '糖果' },
  'black-cat': { en: 'Cat', 'zh-Hans': '猫', 'zh-Hant': '貓' },
  whale: { 'zh-Hant': '鯨魚' },
  wood: { en: 'Log' },
  'world-map': { en: 'Map', 'zh-Hans': '地图', 'zh-Hant': '地圖' },
  'roller-skate': { 'zh-Hans': '旱冰鞋', 'zh-Hant': '溜冰鞋' },
  headphone: { en: 'Headphones' },
  'potted-plant': { 'zh-Hans': '盆栽', 'zh-Hant': '盆栽' },
  'red-heart': { en: 'Heart', 'zh-Hans': '爱心', 'zh-Hant': '愛心' },
  'blue-square': { en: 'Square', 'zh-Hans': '方块', 'zh-Hant': '方塊' },
  plus: { en: 'Plus', 'zh-Hans': '加号', 'zh-Hant': '加號' },
  'green-circle': { en: 'Circle', 'zh-Hans': '圆形', 'zh-Hant': '圓形' },
  'alien-monster': { en: 'Monster', 'zh-Hans': '怪物', 'zh-Hant': '怪物' },
  'triangular-flag': { en: 'Flag', 'zh-Hans': '旗子', 'zh-Hant': '旗子' },
  'spade-suit': { en: 'Spade', 'zh-Hans': '黑桃', 'zh-Hant': '黑桃' },
  'hollow-red-circle': { en: 'Ring', 'zh-Hans': '圆环', 'zh-Hant': '圓環' },
  'evergreen-tree': { en: 'Pine', 'zh-Hans': '松树', 'zh-Hant': '松樹' },
  'heavy-equals-sign': { en: 'Equals sign', 'zh-Hans': '等号', 'zh-Hant': '等號' },
  ribbon: { en: 'Bow', 'zh-Hans': '蝴蝶结', 'zh-Hant': '蝴蝶結' },
  'wavy-dash': { en: 'Wavy line', 'zh-Hans': '波浪线', 'zh-Hant': '波浪線' },
  cyclone: { en: 'Spiral', 'zh-Hans': '螺旋', 'zh-Hant': '螺旋' },
  'red-exclamation-mark': { en: 'Exclamation mark', 'zh-Hans': '感叹号', 'zh-Hant': '驚嘆號' },
  'large-orange-diamond': { en: 'Diamond', 'zh-Hans': '菱形', 'zh-Hant': '菱形' },
  'curly-loop': { en: 'Loop', 'zh-Hans': '绳圈', 'zh-Hant': '繩圈' },
  'red-triangle-pointed-up': { en: 'Triangle', 'zh-Hans': '三角形', 'zh-Hant': '三角形' },
};

/** What a screen reader calls the Noto emoji with this name. */
export function pictureName(notoName: string, language: Language): string {
  const label =
    PLAINER_NAMES[notoName]?.[language] ??
    NOTO_NAMES_BY_CODE.filter(([, name]) => name === notoName)
      .map(([code]) => LABELS.get(language)?.get(code))
      .find((found) => found !== undefined);
  if (label === undefined) throw new Error(`"${notoName}" has no name in ${language}`);
  return label.charAt(0).toUpperCase() + label.slice(1);
}
