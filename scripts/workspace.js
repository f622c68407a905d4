// Plain JavaScript, as is build-umbrella.js: an install from git runs both on whatever Node the user has.
import { existsSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"

export const root = join(import.meta.dirname, "..")

/** @type {(folder: string) => Array<string>} */
const packagesIn = (folder) =>
  existsSync(join(root, folder, "package.json"))
    ? [folder]
    : readdirSync(join(root, folder), { withFileTypes: true })
        .filter((entry) => entry.isDirectory())
        .flatMap((entry) => packagesIn(`${folder}/${entry.name}`))

/** @type {(folder: string) => Array<string>} */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))

/** Each published package: its folder from the root, and its package.json. */
export const packages = packagesIn("packages").map((folder) => ({
  folder,
  manifest: JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8")),
}))

/**
 * All that can be imported, such as `@kubeverb/kinds/apps/v1`, each with its source file from the root.
 * @type {Array<{ specifier: string, source: string }>}
 */
export const entryPoints = packages.flatMap(({ folder, manifest }) =>
  Object.entries(manifest.exports ?? {}).flatMap(([subpath, conditions]) => {
    const specifier = manifest.name + subpath.slice(1)
    const source = conditions && folder + conditions["@kubeverb/source"].slice(1)
    if (!source?.includes("*")) return source ? [{ specifier, source }] : []
    const [before, after] = source.split("*")
    return filesIn(join(root, before))
      .map((file) => file.slice(join(root, before).length, -after.length).replaceAll("\\", "/"))
      .filter((match) => manifest.exports[subpath.replace("*", match)] !== null)
      .map((match) => ({ specifier: specifier.replace("*", match), source: source.replace("*", match) }))
  }),
)

/**
 * What a package.json needs for TypeScript 5 with `"module": "commonjs"`, which does not read `exports`.
 * @type {(manifest: { exports?: Record<string, { default: string } | null> }) => object}
 */
export const legacyTypes = ({ exports = {} }) => {
  const paths = Object.entries(exports).flatMap(([subpath, conditions]) =>
    conditions ? [[subpath.slice(2) || "index", [conditions.default.replace(/\.js$/, ".d.ts")]]] : [],
  )
  return { typesVersions: paths.length > 0 ? { "*": Object.fromEntries(paths) } : undefined }
}

/**
 * The source files of a package's entry points, from the root.
 * @type {(folder: string) => Array<string>}
 */
export const sourcesOf = (folder) => [
  ...new Set(entryPoints.map(({ source }) => source).filter((source) => source.startsWith(`${folder}/`))),
]
