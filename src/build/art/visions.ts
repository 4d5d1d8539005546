import { LUMINANCE, transform, type Light, type Matrix } from './colour.ts';

/** The colour-blind ones are from Machado, Oliveira and Fernandes (2009), at full severity. */
const MATRICES = {
  colour: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  grey: [LUMINANCE, LUMINANCE, LUMINANCE],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
} as const satisfies Record<string, Matrix>;

export type Vision = keyof typeof MATRICES;

export const VISIONS = Object.keys(MATRICES) as readonly Vision[];

const displayable = (amount: number): number => Math.min(1, Math.max(0, amount));

export function seenWith(vision: Vision, light: Light): Light {
  const [red, green, blue] = transform(MATRICES[vision], light);
  return [displayable(red), displayable(green), displayable(blue)];
}
