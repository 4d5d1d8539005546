import type { Landscape } from '../postcards/landscape';
import { snowCaps } from '../postcards/outlines';
import {
  SNOW,
  STARS,
  bamboo,
  firework,
  glints,
  rainbow,
  ripples,
  scattered,
  windows,
} from './details';
import * as art from './pictures';

const LAKE_PEAKS = [104, 70, 108, 92, 120, 56, 100, 78, 110];
const FOUR_PEAKS = [128, 62, 116, 30, 108, 48, 120, 72, 130];
const SUMMIT = [170, 140, 54, 128, 112, 165];

/**
 * The landscapes of the named chapters, in order. Each is made when it is first wanted.
 * A line for each ridge and row of pictures reads better than the formatter's line for each number.
 */
// prettier-ignore
export const NAMED_LANDSCAPES: readonly (() => Landscape)[] = [
  // Spring Meadow
  () => ({
    sky: ['#5bb8f0', '#b5e4fb', '#fdf8dc'], sun: [226, 44, 16, '#fffbe2'], shade: '#0d3a36',
    ridges: [
      ['hills', '#93cfc0', [104, 86, 112, 96, 108]],
      ['hills', '#93d67f', [116, 132, 110, 126], [scattered(26, 134, 150), '#fffbe2cc', 1.5]],
      ['hills', '#5fbd5c', [152, 136, 154, 140], [scattered(30, 156, 176), '#ffe866', 2]],
      ['hills', '#3a9d4f', [170, 182, 168, 176], [scattered(22, 184, 198), '#ffffffdd', 2.6]],
    ],
    pictures: [
      [art.cloud, 58, 66, 58], [art.cloud, 146, 42, -32], [art.tree, 34, 124, 26],
      [art.tree, 250, 158, 72], [art.sheep, 196, 134, -20], [art.sheep, 146, 166, 44],
      [art.butterfly, 92, 116, 22], [art.tulip, 28, 192, 40], [art.tulip, 52, 196, 30],
    ],
  }),
  // Paper Shapes
  () => ({
    sky: ['#ff8fb1', '#ffc7c9', '#fff0d6'], sun: [62, 62, 21, '#fff9ea'], shade: '#561036',
    ridges: [
      ['clouds', '#fff4f0', [104, 116, 96, 88]],
      ['peaks', '#f58fb9', [140, 108, 138, 116, 144, 104, 136, 112, 140, 118]],
      ['waves', '#cf66b4', [146, 152, 146]],
      ['peaks', '#8e449f', [176, 168, 176, 168, 176, 168, 176, 168, 176, 168, 176, 168, 176, 168, 176, 168, 176]],
    ],
    pictures: [
      [art.wheel, 222, 170, 108], [art.circus, 116, 174, 58], [art.kite, 140, 68, 48],
      [art.balloon, 30, 140, 34], [art.balloon, 54, 156, -24], [art.balloon, 276, 46, 20],
    ],
  }),
  // Stone Garden
  () => ({
    sky: ['#b9d2cf', '#e3e6d6', '#f8ead0'], sun: [218, 56, 21, '#ee7f62'], shade: '#3a1c04',
    ridges: [
      ['peaks', '#a3b3ad', [112, 96, 108, 60, 104, 92, 114]],
      ['hills', '#7f9c8b', [108, 126, 120, 104]],
      ['clouds', '#54805c', [136, 142, 134]],
      ['hills', '#eadcb8', [150, 150], [ripples(226, 178, [34, 46, 58, 70]), '#c9b68a', 1.3],
        ['M0 170h140M0 178h134M0 186h138M0 194h156', '#c9b68a', 1.3]],
    ],
    pictures: [
      [art.gate, 76, 166, 88], [art.rock, 218, 184, 44], [art.rock, 248, 186, -24],
      [art.turtle, 142, 192, -28], [art.maple, 146, 48, 20], [art.maple, 168, 78, -13],
      [art.maple, 28, 40, -15],
    ],
  }),
  // Slow River
  () => ({
    sky: ['#e9785f', '#f9b277', '#ffe6ad'], sun: [124, 94, 23, '#fff4cf'], shade: '#2e1238',
    inSky: [['M20 40h56M44 48h50M176 30h48M160 62h40', '#fff0d266', 4]],
    ridges: [
      ['hills', '#d9827a', [84, 100, 118, 98, 80, 92]],
      ['hills', '#9c6578', [102, 122, 128, 118, 104]],
      ['hills', '#3f9fb0', [126, 126], [glints(124, 131), '#ffefc2cc', 1.7], [scattered(9, 134, 186, 'h13'), '#ffffff44', 1.2]],
      ['hills', '#1a6470', [184, 196, 190, 164]],
    ],
    pictures: [
      [art.sailboat, 192, 162, 66], [art.swan, 58, 174, -36], [art.swan, 28, 162, -20],
      [art.palm, 264, 184, -116],
    ],
  }),
  // Frozen Lake
  () => ({
    sky: ['#74a9e6', '#b9d8f8', '#f2f8ff'], sun: [104, 42, 13, '#ffffff'], shade: '#14284e',
    ridges: [
      ['peaks', '#809bd0', LAKE_PEAKS, [snowCaps(LAKE_PEAKS), '#ffffff']],
      ['pines', '#4f7ca6', [124, 134, 132, 122]],
      ['hills', '#a5dcf2', [138, 138], ['M96 160l26-12M112 162l14-7M196 152l20-9', '#ffffffaa', 1.6]],
      ['hills', '#f6fbff', [156, 182, 186, 162], SNOW],
    ],
    pictures: [
      [art.pine, 30, 172, 76], [art.pine, 68, 186, 48], [art.penguin, 150, 170, -36],
      [art.penguin, 176, 170, 22], [art.snowman, 248, 188, 62],
    ],
  }),
  // Bamboo Grove
  () => ({
    sky: ['#b9de8a', '#e6f3b8', '#fdfce0'], sun: [164, 48, 18, '#fffff0'], shade: '#1f3508',
    ridges: [
      ['towers', '#a9cf96', [96, 70, 104, 62, 92, 76, 100]],
      ['hills', '#8cbf62', [140, 126, 142, 128], ...bamboo([40, 84, 228, 262], '#86b856', 4)],
      ['hills', '#5a9d3f', [158, 164, 152], ...bamboo([14, 60, 246, 286], '#3f8530', 8)],
      ['clouds', '#28672d', [176, 182, 174]],
    ],
    pictures: [
      [art.panda, 142, 172, 62], [art.panda, 196, 178, 36], [art.herb, 112, 196, -44],
      [art.herb, 166, 198, 40], [art.herb, 140, 200, -38], [art.herb, 208, 198, 34],
    ],
  }),
  // Summer Rain
  () => ({
    sky: ['#4d6c8e', '#8fb0c0', '#dcebdc'], sun: [258, 70, 12, '#fff8d8'], shade: '#182a38',
    inSky: rainbow(168, 140, 96),
    ridges: [
      ['hills', '#6f98a4', [96, 118, 124, 104, 116]],
      ['cliffs', '#4f9477', [116, 122, 128, 134, 140, 140, 134, 128]],
      ['hills', '#5fa3b4', [150, 148], [ripples(96, 170, [20, 30]) + ripples(168, 160, [7, 14]), '#ffffff77', 1]],
      ['hills', '#2c6b52', [188, 194, 178, 160], [scattered(48, 30, 186, 'l-3 9'), '#ffffff70', 1]],
    ],
    pictures: [
      [art.rainCloud, 54, 76, 68], [art.rainCloud, 128, 48, -42], [art.house, 34, 126, 30],
      [art.frog, 96, 176, 30], [art.duck, 168, 164, 22], [art.umbrella, 252, 174, 62],
      [art.snail, 234, 190, 28],
    ],
  }),
  // Lantern Street
  () => ({
    sky: ['#2f2160', '#8f4a78', '#f6a873'], sun: [236, 66, 18, '#ffe6ae'], shade: '#2a1038',
    inSky: [[scattered(16, 4, 50), '#ffffff99', 1.2], ['M0 8Q70 30 150 0', '#24143c', 1]],
    ridges: [
      ['hills', '#8a4f86', [112, 98, 120, 106, 116]],
      ['hills', '#653a76', [126, 136, 122, 132]],
      ['roofs', '#3d2459', [140, 152, 152, 138], [windows(163, 2, 7.5), '#ffcf70']],
      ['hills', '#25153f', [182, 176, 184]],
    ],
    pictures: [
      [art.castle, 150, 182, 104], [art.lantern, 28, 54, 42], [art.lantern, 68, 48, 32],
      [art.lantern, 102, 38, 25], [art.cat, 240, 140, 22],
    ],
  }),
  // Crosswinds
  () => ({
    sky: ['#179db5', '#72d2d2', '#eafbe6'], sun: [262, 34, 13, '#fffde8'], shade: '#07383e',
    inSky: [['M104 58h58a9 9 0 1 0-8-13M124 68h66a7 7 0 1 1-6 11M14 26h40a6 6 0 1 0-5-9', '#ffffffbb', 2]],
    ridges: [
      ['clouds', '#ffffff', [122, 112, 100, 118]],
      ['hills', '#f0d878', [118, 142, 126]],
      ['hills', '#e6b343', [160, 148, 136], [scattered(34, 160, 178, 'q1-5 5-7'), '#fff0b0aa', 1]],
      ['hills', '#c2832a', [168, 178, 190], [scattered(28, 190, 200, 'q1-7 7-10'), '#f6cf6a', 1.3]],
    ],
    pictures: [
      [art.carp, 62, 164, 92], [art.kite, 216, 78, -38], [art.horse, 182, 166, -54],
      [art.rice, 254, 200, 44], [art.rice, 280, 200, 54],
    ],
  }),
  // Four Peaks
  () => ({
    sky: ['#6f62d2', '#d79ad8', '#ffd9c8'], sun: [150, 78, 15, '#fff1dc'], shade: '#291655',
    ridges: [
      ['peaks', '#7663bb', FOUR_PEAKS, [snowCaps(FOUR_PEAKS), '#fff0f4']],
      ['clouds', '#f6d5e6', [136, 144, 132]],
      ['pines', '#4a4a94', [152, 170, 166, 156]],
      ['cliffs', '#33306b', [186, 186, 192, 184, 170, 158, 158]],
    ],
    pictures: [
      [art.eagle, 54, 56, -42], [art.goat, 266, 161, 48], [art.pine, 24, 194, 56],
      [art.house, 70, 190, 32],
    ],
  }),
  // Tide Pools
  () => ({
    sky: ['#28b4f2', '#8fdffa', '#f0fdff'], sun: [44, 36, 14, '#fff9c9'], shade: '#063552',
    ridges: [
      ['hills', '#128bd0', [92, 92], [glints(44, 96), '#ffffff88', 1.3]],
      ['waves', '#1fbdd4', [116, 120, 114]],
      ['waves', '#d5fbf4', [140, 148, 136]],
      ['hills', '#f7dfa2', [152, 162, 148], [ripples(204, 180, [50]), '#62d3d6'], [ripples(204, 180, [50, 30]), '#ffffffaa', 1.4]],
    ],
    pictures: [
      [art.cloud, 150, 52, 46], [art.whale, 232, 112, 62], [art.dolphin, 104, 122, -40],
      [art.rock, 262, 186, 38], [art.fish, 198, 191, 22], [art.crab, 84, 194, 42],
      [art.shell, 34, 188, 22],
    ],
  }),
  // Starry Summit
  () => ({
    sky: ['#080a2e', '#222878', '#5a62c4'], sun: [244, 44, 15, '#f4f3ff'], shade: '#0e0f3a',
    inSky: [...STARS, ['M22 62l16-12 18 4 14-14', '#ffffff55', 0.7], ['M22 62h.1M38 50h.1M56 54h.1M70 40h.1', '#ffffff', 2.6]],
    ridges: [
      ['peaks', '#3b429c', SUMMIT, [snowCaps(SUMMIT), '#d5dbff']],
      ['clouds', '#767ed6', [148, 156, 146]],
      ['peaks', '#232766', [150, 138, 172, 180, 174, 150, 164]],
      ['hills', '#12143f', [196, 178, 172, 188]],
    ],
    pictures: [
      [art.planet, 184, 62, 30], [art.comet, 100, 40, 30], [art.tent, 118, 184, 58],
      [art.fire, 166, 184, 20], [art.telescope, 214, 182, -46],
    ],
  }),
  // Misty Forest
  () => ({
    sky: ['#8fb0aa', '#c9dbd0', '#f3f5e6'], sun: [96, 52, 17, '#fffef2'], shade: '#132b28',
    ridges: [
      ['pines', '#9ab8ae', [92, 104, 80, 90], ['M-9 112h150M190 104h120', '#ffffff55', 9]],
      ['pines', '#6b968b', [128, 116, 130, 112], ['M110 140h200M-9 134h70', '#ffffff55', 9]],
      ['pines', '#3d6e64', [140, 166, 164, 142]],
      ['hills', '#1f4640', [180, 172, 184], [scattered(12, 150, 192), '#f4ffb0', 1.8]],
    ],
    pictures: [
      [art.deer, 146, 182, 70], [art.pine, 272, 198, 112], [art.owl, 250, 150, 26],
      [art.mushroom, 40, 194, 32], [art.mushroom, 66, 194, 19],
    ],
  }),
  // Hidden Temple
  () => ({
    sky: ['#ee9f2e', '#fbcf6a', '#fff0bd'], sun: [150, 66, 30, '#fff8dc'], shade: '#3d1e08',
    ridges: [
      ['cliffs', '#e3a056', [98, 84, 112, 130, 130, 118, 90, 104]],
      ['cliffs', '#b9622f', [52, 74, 118, 160, 160, 160, 160, 110, 62, 62], ['M0 88h46M0 104h52M0 128h76M268 84h32M262 102h38M238 126h62', '#8a421f66', 1.6]],
      ['hills', '#efbb66', [150, 160, 154, 146]],
      ['hills', '#cf8a3e', [190, 172, 186]],
    ],
    pictures: [
      [art.temple, 152, 162, 92], [art.palm, 214, 164, 46], [art.camel, 62, 186, -44],
      [art.camel, 24, 190, -30], [art.key, 256, 196, 24],
    ],
  }),
  // Firework Night
  () => ({
    sky: ['#0f0528', '#3d1466', '#c43f7e'], sun: [24, 24, 8, '#ffeed8'], shade: '#1e0a36',
    inSky: [
      ...firework(76, 62, 36, '#ff7ab8'), ...firework(176, 42, 30, '#ffd45e'),
      ...firework(262, 52, 25, '#6fe6ff'), ...firework(132, 92, 15, '#9dff9a'),
    ],
    ridges: [
      ['city', '#5c2379', [124, 112, 130, 118, 134, 122, 136, 116, 128, 108, 126, 118, 132, 114, 126, 126]],
      ['city', '#2c1150', [134, 142, 128, 144, 138, 146, 132, 144, 136, 142, 130, 130], [windows(147, 2, 5), '#ffd980']],
      ['hills', '#27145e', [164, 164], [glints(76, 168), '#ff7ab899', 1.4], [glints(176, 168), '#ffd45e99', 1.4], [glints(262, 168), '#6fe6ff88', 1.4]],
      ['waves', '#150a38', [192, 192]],
    ],
    pictures: [[art.tower, 218, 166, 92], [art.wheel, 34, 166, 48], [art.sailboat, 126, 188, 32]],
  }),
  // Dragon Gate
  () => ({
    sky: ['#8c1226', '#df4a2c', '#ffc55c'], sun: [176, 74, 38, '#ffdf8a'], shade: '#430a12',
    ridges: [
      ['towers', '#b3362e', [58, 92, 130, 140, 124, 70]],
      ['clouds', '#ffd592', [134, 150, 138]],
      ['waves', '#1b6f7e', [158, 160]],
      ['waves', '#0f4455', [180, 184, 178], [scattered(20, 168, 182), '#d8fbffcc', 1.8]],
    ],
    pictures: [
      [art.dragon, 178, 128, 104], [art.gate, 70, 174, 68], [art.fish, 136, 178, 26],
      [art.fish, 246, 172, 20],
    ],
  }),
];
