import { existsSync, readFileSync } from "node:fs"
import { dirname, join, resolve } from "node:path"
import { pathToFileURL } from "node:url"

interface Manifest {
  readonly name?: string
  readonly dependencies?: Readonly<Record<string, string>>
  readonly devDependencies?: Readonly<Record<string, string>>
}

/** A path in a package.json is from that file's folder, so the new project gets it in full. */
export const absoluteSource = (source: string, from: string): string => {
  const path = /^(?:file:(?!\/\/)|(?=\.\.?(?:[\\/]|$)))(.*)/s.exec(source)?.[1]
  return path === undefined ? source : `file:${resolve(from, path)}`
}

/** Where the kubeverb in a folder came from: what the project around it asked for, or the clone that it is in. */
export const findSource = (folder: string): string | undefined => {
  const file = join(folder, "package.json")
  const manifest = (existsSync(file) ? JSON.parse(readFileSync(file, "utf8").trimStart()) : {}) as Manifest
  const source = manifest.dependencies?.["kubeverb"] ?? manifest.devDependencies?.["kubeverb"]
  if (source !== undefined) return absoluteSource(source, folder)
  if (manifest.name === "kubeverb" && existsSync(join(folder, ".git"))) return `git+${pathToFileURL(folder).href}`
  return dirname(folder) === folder ? undefined : findSource(dirname(folder))
}
