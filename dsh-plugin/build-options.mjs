// How esbuild makes the plugin's two halves, from the checkout's root.

/** DSH's page loads a classic script that registers a CommonJS factory, and gives it React. */
const FACTORY = {
  banner: { js: `window.__ModuleLoader__.load({ id: "sidebar-browser-dsh", factory(require) { const module = {};` },
  footer: { js: "return module.exports; } });" },
};

export const DSH_PLUGIN = [
  { entryPoints: ["dsh-plugin/src/index.ts"], format: "esm", platform: "node", minifyWhitespace: false },
  {
    entryPoints: { client: "dsh-plugin/client/index.tsx" },
    format: "cjs",
    external: ["react", "react/jsx-runtime"],
    loader: { ".css": "text" },
    ...FACTORY,
  },
];
