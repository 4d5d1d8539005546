import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa';
import { artPlugin } from './src/build/art/plugin.ts';
import { TRANSLATING, chunkOf } from './src/build/chunks.ts';
import { firstFilesPlugin } from './src/build/first-files-plugin.ts';
import { languagePlugin } from './src/build/language-plugin.ts';
import { policyPlugin } from './src/build/policy-plugin.ts';
import { shrinkPlugin } from './src/build/shrink-plugin.ts';

const readJson = (name: string): unknown =>
  JSON.parse(readFileSync(new URL(name, import.meta.url), 'utf8'));

const { version } = readJson('package.json') as { version: string };

/** Drawing the art and minifying take a few seconds, which is no news. */
const checks = { bundlerTimings: false };

export default defineConfig({
  base: './',
  define: { APP_VERSION: JSON.stringify(version) },
  build: {
    target: ['safari16.4', 'chrome111', 'firefox115'],
    modulePreload: false,
    // After Rolldown's own minifier, this one still takes half a kilobyte off the first board.
    minify: 'terser',
    terserOptions: { compress: { passes: 2 } },
    reportCompressedSize: false,
    rolldownOptions: {
      checks,
      treeshake: { moduleSideEffects: [{ test: TRANSLATING, sideEffects: false }] },
      output: {
        minify: true,
        codeSplitting: { groups: [{ name: chunkOf }] },
        // GitHub Pages drops a file whose name begins with `_`.
        chunkFileNames: ({ name }) => `assets/${name.replace(/^_+/, '')}-[hash].js`,
      },
    },
  },
  worker: {
    plugins: () => [shrinkPlugin()],
    rolldownOptions: { checks, output: { minify: true } },
  },
  plugins: [
    artPlugin(),
    languagePlugin(),
    shrinkPlugin(),
    firstFilesPlugin(),
    policyPlugin(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/platform',
      filename: 'sw.ts',
      injectRegister: false,
      // Passed in and not linked from the page, where Vite would move it and break its paths.
      manifest: readJson('manifest.webmanifest') as ManifestOptions,
      includeManifestIcons: false,
      // The service worker is a build of its own, which `--logLevel` does not reach.
      integration: {
        configureCustomSWViteBuild(config) {
          config.logLevel = 'warn';
        },
      },
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['**/*.{html,js,json,svg,png,txt}'],
        globIgnores: ['screenshots/**'],
      },
    }),
  ],
});
