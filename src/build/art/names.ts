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
  'ear-of-corn': { en: 'Corn' },
  'root-vegetable': { en: 'Beetroot', 'zh-Hans': '甜菜根', 'zh-Hant': '甜菜根' },
  'glass-of-milk': { en: 'Milk', 'zh-Hans': '牛奶', 'zh-Hant': '牛奶' },
  tractor: { 'zh-Hant': '拖拉機' },
  'sheaf-of-rice': { en: 'Rice plant', 'zh-Hans': '稻穗', 'zh-Hant': '稻穗' },
  'green-salad': { en: 'Salad', 'zh-Hans': '沙拉', 'zh-Hant': '沙拉' },
  basket: { 'zh-Hans': '篮子' },
  'soft-ice-cream': { en: 'Ice cream', 'zh-Hans': '冰淇淋' },
  'bowl-with-spoon': { en: 'Bowl', 'zh-Hans': '碗', 'zh-Hant': '碗' },
  'cocktail-glass': { en: 'Cocktail' },
  fondue: { 'zh-Hant': '起司鍋' },
  crab: { 'zh-Hans': '螃蟹' },
  ewe: { en: 'Sheep', 'zh-Hans': '绵羊' },
  moose: { 'zh-Hant': '駝鹿' },
  chipmunk: { 'zh-Hans': '花栗鼠', 'zh-Hant': '花栗鼠' },
  'high-voltage': { en: 'Lightning', 'zh-Hans': '闪电', 'zh-Hant': '閃電' },
  'globe-showing-americas': { en: 'Earth', 'zh-Hans': '地球', 'zh-Hant': '地球' },
  'nest-with-eggs': { en: 'Nest', 'zh-Hans': '鸟巢', 'zh-Hant': '鳥巢' },
  'ringed-planet': { en: 'Saturn', 'zh-Hans': '土星', 'zh-Hant': '土星' },
  'leafless-tree': { en: 'Bare tree', 'zh-Hans': '枯树', 'zh-Hant': '枯樹' },
  lighthouse: { en: 'Lighthouse', 'zh-Hans': '灯塔', 'zh-Hant': '燈塔' },
  'performing-arts': { en: 'Masks', 'zh-Hans': '面具', 'zh-Hant': '面具' },
  'american-football': { 'zh-Hans': '橄榄球', 'zh-Hant': '橄欖球' },
  'playground-slide': { en: 'Slide', 'zh-Hans': '滑梯', 'zh-Hant': '溜滑梯' },
  'folding-hand-fan': { en: 'Fan', 'zh-Hans': '扇子', 'zh-Hant': '扇子' },
  'electric-plug': { en: 'Plug', 'zh-Hans': '插头', 'zh-Hant': '插頭' },
  'billed-cap': { en: 'Cap' },
  'magnifying-glass-tilted-left': {
    en: 'Magnifying glass',
    'zh-Hans': '放大镜',
    'zh-Hant': '放大鏡',
  },
  'cross-mark': { en: 'Cross', 'zh-Hans': '叉号', 'zh-Hant': '叉號' },
  'speech-balloon': { en: 'Speech bubble', 'zh-Hans': '对话框', 'zh-Hant': '對話框' },
  'bust-in-silhouette': { en: 'Person', 'zh-Hans': '人像', 'zh-Hant': '人像' },
  pill: { 'zh-Hans': '胶囊', 'zh-Hant': '膠囊' },
  zzz: { en: 'Snore', 'zh-Hans': '呼噜', 'zh-Hant': '打呼' },
  'recycling-symbol': { en: 'Recycling', 'zh-Hans': '回收标志', 'zh-Hant': '回收標誌' },
  'bar-chart': { 'zh-Hans': '柱状图', 'zh-Hant': '長條圖' },
  'balance-scale': { en: 'Scales', 'zh-Hans': '天平', 'zh-Hant': '天平' },
  'japanese-symbol-for-beginner': { en: 'Chevron', 'zh-Hans': '箭尾', 'zh-Hant': '箭尾' },
  shovel: { 'zh-Hans': '铲子' },
  bread: { 'zh-Hant': '麵包' },
  ticket: { 'zh-Hans': '车票', 'zh-Hant': '車票' },
  'closed-mailbox-with-raised-flag': { en: 'Mailbox', 'zh-Hans': '信箱', 'zh-Hant': '信箱' },
  'black-nib': { en: 'Pen nib', 'zh-Hans': '笔尖', 'zh-Hant': '筆尖' },
  'party-popper': { 'zh-Hans': '礼花筒', 'zh-Hant': '拉炮' },
  yarn: { 'zh-Hans': '毛线', 'zh-Hant': '毛線' },
  lipstick: { 'zh-Hans': '口红' },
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
