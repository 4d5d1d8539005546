import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

export default defineConfig({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  publicDir: false,
  // Everything goes into the one file, so the package has no dependencies to install.
  ssr: { noExternal: true },
  resolve: { alias: { debug: fileURLToPath(new URL('no-debug.cjs', import.meta.url)) } },
  // `ws` would look for two optional native packages, and find the bundler's empty stand-ins.
  define: { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' },
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir: 'build',
    license: { fileName: 'licences.md' },
    rolldownOptions: { output: { entryFileNames: 'cli.js', codeSplitting: false } },
  },
});
