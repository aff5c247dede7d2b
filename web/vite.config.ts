import { defineConfig } from "vite";
import { faceModel } from "./face-model.ts";

// Left alone, a room is twenty small files, and on a slow network their round trips cost the most.
// A module goes to the first group that names it or needs it.
const groups = [
  { name: "site", tags: ["$initial" as const] },
  { name: "sockets", test: /partysocket|src\/(lib\/endings|features\/social\/match\/hallSocket)/ },
  {
    name: "shared",
    test: /src\/(ui\/(\w+\.ts|list\.css)|games\/parts|features\/social\/match\/(texts|search\.ts)|features\/kept\/(texts|Removal))/,
  },
  { name: "room", test: /src\/(app\/room|games\/[\w/-]+\/(gameplay|dealCheck))/ },
];

export default defineConfig({
  root: import.meta.dirname,
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  worker: { plugins: () => [faceModel()] },
  build: {
    // The oldest browsers that docs/frontend.md promises.
    target: ["safari16", "ios16", "chrome111", "firefox121"],
    // The Content-Security-Policy admits no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
});
