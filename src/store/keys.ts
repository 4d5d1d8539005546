// The beginnings of the keys in the database. Players' data lies under them, so they never change.

export const GAME = 'game:';
export const CLOCK = 'clock:';
export const BOOKMARK = 'bookmark:';
export const SPARE = 'spare:';
export const DAMAGED = 'damaged:';
export const SEAT = 'seat:';
export const ROOM_LOG = 'room-log:';
export const PHOTO = 'photo:';
export const PHOTO_TILE = 'photo-tile:';
