import type { ThemedSet } from './picture-file.ts';

const words = (text: string): string[] => text.trim().split(/\s+/);

/**
 * The Noto emoji of each set. Small boards use only the first faces, so those differ most in
 * outline and colour.
 */
export const FACES: Readonly<Record<ThemedSet, readonly string[]>> = {
  fruit: words(`
    red-apple banana grapes watermelon carrot pear coconut cherries pineapple blueberries herb
    avocado eggplant strawberry broccoli lemon hot-pepper beans brown-mushroom pea-pod chestnut
    bell-pepper ginger-root olive roasted-sweet-potato kiwi-fruit
  `),
  snacks: words(`
    pizza doughnut cooking lollipop hamburger cheese-wedge beverage-box chocolate-bar
    poultry-leg shaved-ice french-fries rice-ball cupcake takeout-box hot-dog hot-beverage
    shortcake pretzel honey-pot sushi bento-box fried-shrimp cut-of-meat custard dango candy
  `),
  animals: words(`
    fox panda frog pig-face front-facing-baby-chick elephant owl parrot lion penguin monkey-face
    unicorn flamingo whale cow-face bat zebra rooster peacock camel black-cat sauropod hedgehog
    duck rabbit-face bear
  `),
  nature: words(`
    sunflower dolphin lady-beetle butterfly four-leaf-clover octopus mushroom tulip
    tropical-fish palm-tree snail rainbow honeybee droplet maple-leaf turtle cherry-blossom wood
    cactus crescent-moon feather seedling water-wave rose bug deciduous-tree
  `),
  travel: words(`
    automobile airplane anchor tent vertical-traffic-light sailboat compass shinto-shrine
    motor-scooter mount-fuji statue-of-liberty hourglass-done locomotive beach-with-umbrella
    fuel-pump ship flying-saucer construction classical-building bellhop-bell ferris-wheel
    satellite parachute canoe world-map luggage
  `),
  play: words(`
    soccer-ball balloon puzzle-piece saxophone video-game kite teddy-bear game-die roller-skate
    artist-palette wrapped-gift water-pistol bullseye musical-note trophy headphone drum
    gem-stone chess-pawn flag-in-hole boomerang violin skateboard sports-medal musical-keyboard
    crystal-ball
  `),
  home: words(`
    light-bulb umbrella telephone chair t-shirt potted-plant scissors television books
    alarm-clock broom bucket paperclip teapot bed jeans magnet door gloves sunglasses hammer
    red-paper-lantern ladder high-heeled-shoe top-hat house
  `),
  bold: words(`
    red-heart bell blue-square plus green-circle alien-monster triangular-flag paw-prints fire
    fish spade-suit hollow-red-circle graduation-cap check-mark evergreen-tree heavy-equals-sign
    ribbon wavy-dash cyclone eyes red-exclamation-mark large-orange-diamond curly-loop crown
    red-triangle-pointed-up star
  `),
};
