import vue from "@vitejs/plugin-vue";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [vue({ features: { optionsAPI: false } })],
  build: {
    outDir: "../src/tilehall/server/client",
    emptyOutDir: true,
    // The content security policy takes fonts from the server only.
    assetsInlineLimit: 0,
    license: { fileName: "assets/licenses.md" },
  },
});
