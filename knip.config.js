export default {
  entry: [
    'src/cli/{main.ts,no-debug.cjs,vite.config.ts}',
    'src/platform/{sw,thinker-worker,darkroom-worker}.ts',
    'src/ui/painter/worker.ts',
    'src/modes/*/{entry,help,records}.ts',
    'tests/**/*.test.ts',
    'tests/bench/{bare-relay,server-probe}.js',
  ],
  // The art plugin reads these packages as files, and serves the imports of art.
  ignoreDependencies: [
    '@iconify-json/*',
    '@fontsource/*',
    'cldr-annotations-full',
    'emoji',
    'drawing',
    'icon',
  ],
  ignoreExportsUsedInFile: { interface: true, type: true },
  // Templates use an element by its tag, which knip cannot see.
  compilers: {
    ts: (text) => text.replaceAll('\n@customElement', '\n/** @public */ @customElement'),
  },
};
