import { drawShape } from './bold/enamel.ts';
import { SHAPES } from './bold/shapes.ts';
import { emojiDrawing } from './drawings.ts';
import type { ThemedSet } from './picture-file.ts';

const words = (text: string): string[] => text.trim().split(/\s+/);

/**
 * The Noto emoji of each set, or its shapes. Small boards use only the first faces, so those differ
 * most in outline and colour.
 */
export const FACES: Readonly<Record<ThemedSet, readonly string[]>> = {
  fruit: words(`
    red-apple banana grapes watermelon carrot pear coconut cherries pineapple blueberries herb
    avocado eggplant strawberry broccoli lemon hot-pepper beans brown-mushroom pea-pod chestnut
    bell-pepper ginger-root olive roasted-sweet-potato kiwi-fruit
    ear-of-corn root-vegetable bread glass-of-milk tractor shovel sheaf-of-rice green-salad
    basket butter
  `),
  snacks: words(`
    pizza doughnut cooking lollipop hamburger cheese-wedge beverage-box chocolate-bar
    poultry-leg shaved-ice french-fries rice-ball cupcake takeout-box hot-dog hot-beverage
    shortcake pretzel honey-pot sushi bento-box fried-shrimp cut-of-meat custard dango candy
    soft-ice-cream chopsticks bowl-with-spoon waffle cocktail-glass bacon fondue fork-and-knife
    baby-bottle fortune-cookie
  `),
  animals: words(`
    fox panda frog pig-face front-facing-baby-chick elephant owl parrot lion penguin monkey-face
    unicorn flamingo whale cow-face bat zebra rooster peacock camel black-cat sauropod hedgehog
    duck rabbit-face bear
    giraffe crab swan chipmunk bird ewe moose crocodile gorilla eagle
  `),
  nature: words(`
    sunflower dolphin lady-beetle butterfly four-leaf-clover octopus mushroom tulip
    tropical-fish palm-tree snail rainbow honeybee droplet maple-leaf turtle cherry-blossom wood
    cactus crescent-moon feather seedling water-wave rose bug deciduous-tree
    volcano spider-web ant high-voltage globe-showing-americas hyacinth nest-with-eggs
    ringed-planet leafless-tree jellyfish
  `),
  travel: words(`
    automobile airplane anchor tent vertical-traffic-light sailboat compass shinto-shrine
    motor-scooter mount-fuji statue-of-liberty hourglass-done locomotive beach-with-umbrella
    fuel-pump ship flying-saucer construction classical-building bellhop-bell ferris-wheel
    satellite parachute canoe world-map luggage
    rocket bicycle ticket camera lighthouse carousel-horse seat roller-coaster telescope
    motorway
  `),
  play: words(`
    soccer-ball balloon puzzle-piece saxophone video-game kite teddy-bear game-die roller-skate
    artist-palette wrapped-gift water-pistol bullseye musical-note trophy headphone drum
    gem-stone chess-pawn flag-in-hole boomerang violin skateboard sports-medal musical-keyboard
    crystal-ball
    performing-arts badminton robot red-envelope bowling harp american-football playground-slide
    party-popper diving-mask
  `),
  home: words(`
    light-bulb umbrella telephone chair t-shirt potted-plant scissors television books
    alarm-clock broom bucket paperclip teapot bed jeans magnet door gloves sunglasses hammer
    red-paper-lantern ladder high-heeled-shoe top-hat house
    dress folding-hand-fan yarn electric-plug billed-cap closed-mailbox-with-raised-flag
    magnifying-glass-tilted-left shopping-cart scarf lipstick
  `),
  bold: Object.keys(SHAPES),
};

export function faceDrawing(face: string): string {
  const shape = SHAPES[face];
  return shape ? drawShape(shape) : emojiDrawing(face);
}
