import { readFileSync, readdirSync } from 'node:fs';
import ts from 'typescript';
import { expect, it } from 'vitest';

const SOURCES = Object.fromEntries(
  readdirSync('src', { recursive: true })
    .filter((file) => /^(ui|modes)\b.*\.ts$/.test(file))
    .map((file) => [file, readFileSync(`src/${file}`, 'utf8')]),
);

/** With such attributes an element has nothing to send. */
const SILENT_WHEN = {
  'link-board': /\s(picture|viewOnly)\s/,
  'card-grid': /\spicture\s/,
  'reward-preview': /./,
  'text-field': /\sforCopying\s/,
  'message-screen': /^(?!.*\scanRetry\s)/s,
};

const allOf = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
const sentIn = (source) => allOf(source, /\.send\(\s*'([\w-]+)'/g);

/** The opening tags in a file's templates, without their expressions. */
function tagsIn(source) {
  const tags = [];
  const visit = (node) => {
    if (ts.isTaggedTemplateExpression(node)) {
      const { head = node.template, templateSpans = [] } = node.template;
      const text = [head, ...templateSpans.map(({ literal }) => literal)].map(({ text }) => text);
      tags.push(...allOf(text.join(' '), /<([a-z][^>]*)>/g).map((tag) => `${tag} `));
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('', source, ts.ScriptTarget.Latest));
  return tags;
}

/** Each place where an element sends an event that the template round it does not hear. */
function unheardIn(sources) {
  const texts = Object.values(sources);
  const tags = Object.entries(sources).flatMap(([file, source]) =>
    tagsIn(source).map((tag) => ({ file, tag })),
  );
  // A base class or a controller sends for each element that has it.
  const helpers = texts.filter((source) => !source.includes('@customElement'));
  const eventsOf = (source) => [
    ...sentIn(source),
    ...helpers
      .filter((helper) => sentIn(helper).length > 0)
      .filter((helper) => RegExp(`(extends|new) ${/ class (\w+)/.exec(helper)[1]}\\b`).test(source))
      .flatMap(sentIn),
  ];
  // Screens come from other files' templates, and are heard on the box that they are put in.
  const boxLike = (pattern) => tags.find(({ tag }) => pattern.test(tag)).tag;
  const boxOf = (name, source) => {
    if (['play-screen', 'room-screen'].includes(name)) return boxLike(/^main\s/);
    return source.includes('new MatchView(') ? boxLike(/^div\s+class="game /) : '';
  };

  return texts.flatMap((source) =>
    allOf(source, /@customElement\('([\w-]+)'\)/g).flatMap((name) =>
      tags
        .filter(({ tag }) => tag.split(/\s/)[0] === name && !SILENT_WHEN[name]?.test(tag))
        .flatMap(({ file, tag }) =>
          [...new Set(eventsOf(source))]
            .filter((type) => !(tag + boxOf(name, source)).includes(`@${type}=`))
            .map((type) => `${type} of ${name} in ${file}`),
        ),
    ),
  );
}

it('hears every event wherever its sender is used', () => {
  expect(unheardIn(SOURCES)).toEqual([]);
});

it.for([
  ['restart', 'dead-end-sheet', 'ui/play/link/relaxed-presentation.ts'],
  ['pick', 'card-grid', 'modes/memory/memory-screen.ts'],
  ['pause', 'duel-screen', 'ui/play/play-screen.ts'],
])('would miss %s of %s, if %s did not hear it', ([type, name, file]) => {
  const deaf = { ...SOURCES, [file]: SOURCES[file].replaceAll(`@${type}=`, '@other=') };
  expect(unheardIn(deaf)).toContainEqual(expect.stringContaining(`${type} of ${name} `));
});

// The compiler does not look into templates, so it cannot tell which event a listener is bound to.
it('gives each listener the type of the event that it is bound to', () => {
  const typed = /(?:@([\w-]+)=\$\{\([^()]*)?AppEvent<'([\w-]+)'>/g;
  const listeners = Object.values(SOURCES).flatMap((source) => [...source.matchAll(typed)]);
  expect(listeners.map(([, bound]) => bound)).toEqual(listeners.map(([, , type]) => type));
  expect(listeners.length).toBeGreaterThan(5);
});
