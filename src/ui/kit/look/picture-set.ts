/** The faces of one set. A picture has its face's number, unless it is a further drawing of one. */
export interface Pictures {
  name(face: number): string;
  pictureOf(face: number, copy: number): number;
  url(picture: number): string;
  /** The colour at the foot of its tile. */
  tint(picture: number): string;
  /** A picture's side, as a share of a cell's. */
  readonly share: number;
  /** Every picture has a dark edge of its own, and needs no contour. */
  readonly isInked: boolean;
  /** Only the player's photos have it. */
  readonly own?: OwnPictures;
}

export interface OwnPictures {
  readonly count: number;
  /** The colour round a photo. A picture that is borrowed has none. */
  frameOf(picture: number): string | undefined;
  /** The set for a game with these faces, in which no picture is borrowed while a photo is unused. */
  dealtTo(faces: readonly number[]): Pictures;
  /** One of the whole photos. The numbers go round. */
  whole(number: number): Promise<Blob | undefined>;
}
