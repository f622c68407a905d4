import { sources } from "./generated/sources.ts"

const json = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`

/**
 * The banner lets a CommonJS dependency `require` Node's own modules from within the bundle. The licences go in a file
 * of their own, since one character in them that is not ASCII makes Node hold the whole source at twice its size.
 */
const bundle = [
  "esbuild main.ts --bundle --platform=node --format=esm --legal-comments=external --outfile=dist/operator.mjs",
  `--banner:js="import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);"`,
].join(" ")

const manifest = (name: string, kubeverb: string): object => ({
  name,
  private: true,
  type: "module",
  scripts: { test: "vitest run", check: "tsc", dev: "node --watch main.ts dev", start: "node main.ts", bundle },
  dependencies: { effect: "^4.2.1", kubeverb },
  devDependencies: { "@types/node": "^22.20.8", esbuild: "^0.28.2", typescript: "^7.1.2", vitest: "^5.1.2" },
  engines: { node: ">=22.19" },
})

const compilerOptions = {
  strict: true,
  module: "nodenext",
  target: "esnext",
  types: ["node"],
  noEmit: true,
  allowImportingTsExtensions: true,
  erasableSyntaxOnly: true,
  verbatimModuleSyntax: true,
  skipLibCheck: true,
}

const dockerfile = `# npm run bundle && docker build --tag IMAGE .
FROM node:24-slim
COPY dist/ /
USER 65532
# Without the flag, Node lets up to 128 MiB of garbage pile up between collections.
ENTRYPOINT ["node", "--max-semi-space-size=8", "/operator.mjs"]
`

/** The files of a new project, by their names. `kubeverb` is where npm gets that package from. */
export const projectFiles = (name: string, kubeverb: string): Record<string, string> => ({
  ...Object.fromEntries(Object.entries(sources).map(([file, text]) => [file, text.replaceAll("site-operator", name)])),
  "package.json": json(manifest(name, kubeverb)),
  "tsconfig.json": json({ compilerOptions, include: ["*.ts"] }),
  Dockerfile: dockerfile,
  ".dockerignore": "*\n!dist/operator.mjs*\n",
  ".gitignore": "node_modules\ndist\nmock.kubeconfig\n",
})
