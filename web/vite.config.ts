import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const SERVER = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

export default defineConfig({
  plugins: [react()],
  resolve: {
    alias: { 'rollbook/client': fileURLToPath(new URL('../src/client/index.ts', import.meta.url)) },
  },
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // The content security policy allows no data URLs.
    assetsInlineLimit: 0,
    license: { fileName: 'LICENSES.md' },
    reportCompressedSize: false,
  },
  // `npx vite web` serves the pages with hot reloading, beside `npm start`.
  server: { proxy: { '/v1': SERVER, '/.well-known': SERVER, '/pages.json': SERVER } },
});
