import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa';
import { artPlugin } from './src/build/art/plugin.ts';
import { compressPlugin } from './src/build/compress-plugin.ts';
import { languagePlugin } from './src/build/language-plugin.ts';
import { localised } from './src/build/manifest.ts';
import { policyPlugin } from './src/build/policy-plugin.ts';
import { roomServerIn } from './src/build/room-server.ts';
import { SCRIPTS } from './src/build/scripts.ts';
import { splashPlugin } from './src/build/splash-plugin.ts';

const readJson = (name: string): unknown =>
  JSON.parse(readFileSync(new URL(name, import.meta.url), 'utf8'));

const { version } = readJson('package.json') as { version: string };

const roomServer = roomServerIn(process.env.ROOM_SERVER);

/** Drawing the art and minifying take a few seconds, which is no news. */
const checks = { bundlerTimings: false };

export default defineConfig({
  base: './',
  define: { APP_VERSION: JSON.stringify(version), ROOM_SERVER: JSON.stringify(roomServer ?? '') },
  build: {
    target: ['safari16.4', 'chrome111', 'firefox115'],
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      checks,
      output: {
        codeSplitting: { groups: SCRIPTS },
        // GitHub Pages drops a file whose name begins with `_`.
        chunkFileNames: ({ name }) => `assets/${name.replace(/^_+/, '')}-[hash].js`,
      },
    },
  },
  worker: { rolldownOptions: { checks } },
  plugins: [
    artPlugin(),
    languagePlugin(),
    splashPlugin(),
    policyPlugin(roomServer),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/platform',
      filename: 'sw.ts',
      injectRegister: false,
      // Passed in and not linked from the page, where Vite would move it and break its paths.
      manifest: localised(readJson('manifest.webmanifest') as ManifestOptions),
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
    compressPlugin(),
  ],
});
