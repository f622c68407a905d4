// Writes a package's JavaScript as one module for each entry point, plus one for each part that it loads on first use.
// Node spends more on finding and linking a small module than on running it, so this takes a quarter off start-up.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { isBuiltin } from "node:module"
import { basename, dirname, join, relative } from "node:path"
import { build } from "rolldown"
import { filesIn, root } from "./workspace.js"

/**
 * CommonJS libraries that `require` Node's own modules. That throws in a user's ES module bundle, which has no
 * `require`, so these are built into our modules, with all that they depend on. So is `@exodus/bytes`, whose 16 small
 * modules would slow every start.
 */
const inlined = /^(?:@exodus\/bytes|undici|ws|socks|cross-spawn|which|yaml|selfsigned)(?:\/|$)/

/** ws does without these native addons. */
const optional = new Set(["bufferutil", "utf-8-validate"])

const stub = "\0require:"

/**
 * Leaves every import outside but those of `inlined`. `process.getBuiltinModule` stands in for their `require`: unlike
 * `createRequire(import.meta.url)`, it works in a bundle of either format.
 * @type {import("rolldown").Plugin}
 */
const inlineLibraries = {
  name: "inline-libraries",
  resolveId: (id, importer = "", { kind, isEntry }) => {
    if (kind === "require-call" && (isBuiltin(id) || optional.has(id))) return stub + id
    const isPackage = !isEntry && /^[@\w][^:]*$/.test(id)
    const isInlined = inlined.test(id) || relative(root, importer).includes("node_modules")
    return isBuiltin(id) || (isPackage && !isInlined) ? { id, external: true } : null
  },
  load: (id) => {
    if (!id.startsWith(stub)) return null
    const name = id.slice(stub.length)
    return isBuiltin(name)
      ? `module.exports = process.getBuiltinModule("${name}")`
      : `module.exports = {}; throw new Error("${name} is not bundled")`
  },
}

/**
 * The licence of each library that has a module among `ids`.
 * @type {(ids: Array<string>) => Array<string>}
 */
const licencesOf = (ids) => {
  const folders = ids.flatMap((id) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id) ?? [])
  return [...new Set(folders)].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"))
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file))
    return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(join(folder, file), "utf8"))].join(
      "\n\n",
    )
  })
}

/**
 * `entries` are source files in `folder`/src, from the root. Each keeps its path below `outDir`.
 * @type {(folder: string, entries: Array<string>, outDir: string) => Promise<void>}
 */
export const bundle = async (folder, entries, outDir) => {
  const src = join(root, folder, "src")
  for (const file of existsSync(outDir) ? filesIn(outDir) : []) if (/\.c?js$/.test(file)) rmSync(file)
  const common = /** @type {const} */ ({ platform: "node", tsconfig: join(root, "tsconfig.json") })
  /** @type {Set<string>} */
  const commonJs = new Set()
  /** @type {import("rolldown").Plugin} */
  const keepCommonJs = {
    // Our own CommonJS files stay CommonJS, so that a user's bundler still sees what they `require` on first use.
    name: "keep-commonjs",
    resolveId: (id, importer = "") => {
      if (!id.endsWith(".cjs") || !importer.endsWith(".ts")) return null
      commonJs.add(join(dirname(importer), id))
      return { id: `./${basename(id)}`, external: true }
    },
  }
  const builds = [
    await build({
      ...common,
      input: Object.fromEntries(
        entries.map((file) => [relative(src, join(root, file)).replace(/\.ts$/, ""), join(root, file)]),
      ),
      preserveEntrySignatures: "strict",
      // As in Node's own build of undici, this leaves out its second, experimental parser of HTTP/1.1.
      transform: { define: { esbuildDetection: "true" } },
      plugins: [keepCommonJs, inlineLibraries],
      output: { dir: outDir, chunkFileNames: "chunk-[name].js", comments: { jsdoc: false }, polyfillRequire: false },
    }),
  ]
  for (const input of commonJs) {
    const output = /** @type {const} */ ({
      file: join(outDir, basename(input)),
      format: "cjs",
      comments: { jsdoc: false },
    })
    builds.push(await build({ ...common, input, plugins: [inlineLibraries], output }))
  }
  const modules = builds.flatMap(({ output }) =>
    output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : [])),
  )
  const licences = licencesOf(modules.filter((id) => relative(root, id).includes("node_modules")))
  if (licences.length > 0) writeFileSync(join(outDir, "LICENSES.txt"), licences.join("\n\n---\n\n"))
}
