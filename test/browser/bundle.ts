import { buildSync } from "esbuild"

/** Bundles for a browser, which fails at any import of Node's. */
export const bundle = (contents: string): string =>
  buildSync({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    platform: "browser",
    format: "esm",
    conditions: ["@kubeverb/source"],
    minify: true,
    write: false,
    logLevel: "silent",
  }).outputFiles[0]!.text
