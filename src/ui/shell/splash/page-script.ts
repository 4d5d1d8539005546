// The build puts this into the page itself, where it runs before the app's script has arrived.

import { LANGUAGES, languageFor } from '../../../locales/languages';
import { afterNextFrame } from '../../kit/frames';
import { askForFirstFiles } from './first-files';
import { readNote } from './note';
import { applyTheme } from './theme';

const note = readNote();
const language = LANGUAGES.find((tag) => tag === note.language) ?? languageFor(navigator.languages);
const { title, label, line, address, picture, theme, isEasyOnEyes } = {
  ...FIRST_WORDS[language],
  address: '#/journey/1',
  ...note,
};
const isMenu = location.hash.length <= '#/'.length && !location.search.includes('%');

function part(selector: string): HTMLElement {
  const element = document.querySelector<HTMLElement>(`#splash ${selector}`);
  if (!element) throw new Error(`The splash has no ${selector}`);
  return element;
}

function offerStart(): void {
  const button = part('button');
  // The shell looks for `aria-busy`. Until it does, a reload leads to the game too.
  const press = (): void => {
    if (button.hasAttribute('aria-busy')) return;
    button.setAttribute('aria-busy', 'true');
    if (address.startsWith('#/')) location.replace(address);
  };
  part('button b').textContent = label;
  part('button small').textContent = line;
  // As the finger lands, because the menu may have taken this button's place before it lifts.
  button.onpointerdown = button.onpointerup = ({ button: which, x, y, timeStamp }) => {
    if (which !== 0) return;
    button.dataset.tap = [x, y, timeStamp].join();
    press();
  };
  button.onclick = press;
  button.hidden = part('.boxes').hidden = false;
}

applyTheme(theme, isEasyOnEyes);
document.documentElement.lang = language;
document.title = part('h1').textContent = title;
part('.hero').style.background = picture ?? '';
if (isMenu) {
  offerStart();
  // Asked for any sooner, files that come at once from the cache hold the button's frame back.
  afterNextFrame(() => askForFirstFiles(address, language));
} else {
  askForFirstFiles(location.hash, language);
}
