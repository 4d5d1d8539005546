import type { ThemedSet } from './picture-file.ts';

const words = (text: string): string[] => text.trim().split(/\s+/);

/**
 * The Noto emoji of each set. Small boards use only the first faces, so those differ most in
 * outline and colour.
 */
export const FACES: Readonly<Record<ThemedSet, readonly string[]>> = {
  fruit: words(`
    red-apple banana grapes watermelon carrot pear coconut cherries pineapple blueberries
    tangerine avocado eggplant strawberry broccoli lemon hot-pepper peach brown-mushroom pea-pod
    chestnut bell-pepper peanuts olive roasted-sweet-potato kiwi-fruit
  `),
  snacks: words(`
    pizza doughnut cooking lollipop hamburger cheese-wedge beverage-box chocolate-bar
    poultry-leg shaved-ice french-fries rice-ball cupcake bubble-tea hot-dog hot-beverage
    shortcake pretzel honey-pot sushi bento-box bread cut-of-meat custard canned-food taco
  `),
  animals: words(`
    fox panda frog pig-face front-facing-baby-chick elephant owl parrot lion penguin monkey-face
    unicorn flamingo snake cow-face bat dog-face rooster koala camel cat-face sauropod hedgehog
    duck rabbit-face bear
  `),
  nature: words(`
    sunflower dolphin lady-beetle butterfly four-leaf-clover octopus mushroom tulip
    tropical-fish palm-tree snail rainbow honeybee droplet maple-leaf turtle cherry-blossom crab
    cactus crescent-moon orca seedling water-wave rose bug deciduous-tree
  `),
  travel: words(`
    automobile airplane anchor tent vertical-traffic-light sailboat compass shinto-shrine
    motor-scooter mount-fuji helicopter hourglass-done locomotive beach-with-umbrella fuel-pump
    ship flying-saucer construction classical-building bellhop-bell auto-rickshaw satellite
    aerial-tramway canoe bus luggage
  `),
  play: words(`
    soccer-ball balloon puzzle-piece saxophone video-game kite teddy-bear game-die basketball
    artist-palette wrapped-gift water-pistol bullseye musical-note trophy ping-pong drum
    gem-stone chess-pawn flag-in-hole boomerang violin clapper-board sports-medal
    musical-keyboard crystal-ball
  `),
  home: words(`
    light-bulb umbrella telephone chair t-shirt key scissors television books alarm-clock broom
    bucket camera teapot bed pencil magnet door gloves sunglasses hammer red-paper-lantern
    locked high-heeled-shoe top-hat house
  `),
};
