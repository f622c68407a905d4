// Builds the root package, which offers each `@kubeverb/x` as `kubeverb/x`, into dist/.
import { execFileSync } from "node:child_process"
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { dirname, join, posix } from "node:path"
import { bundle } from "./bundle.js"
import { entryPoints, filesIn, packages, root, sourcesOf } from "./workspace.js"

const dist = join(root, "dist")

/** @type {(path: string, text: string) => void} */
const write = (path, text) => {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text)
}

// An install from git links no workspace packages, so the compiler is told where each one is.
const project = join(root, ".cache/tsconfig.umbrella.json")
const compilerOptions = {
  rootDir: join(root, "packages"),
  outDir: join(dist, "packages"),
  paths: Object.fromEntries(entryPoints.map(({ specifier, source }) => [specifier, [join(root, source)]])),
}
const include = packages.map(({ folder }) => join(root, folder, "src"))
write(project, JSON.stringify({ extends: "../tsconfig.build.json", compilerOptions, include }))
rmSync(dist, { recursive: true, force: true })
execFileSync(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), "-p", project], { stdio: "inherit" })

for (const { folder, manifest } of packages) {
  const entries = manifest.bin ? [`${folder}/src/bin.ts`] : sourcesOf(folder)
  await bundle(folder, entries, join(dist, folder, "src"))
}

for (const file of filesIn(dist)) {
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace(/(\b(?:from |import[ (]|module |resolve\()")@kubeverb\//g, "$1kubeverb/"),
  )
}

for (const { specifier, source } of entryPoints) {
  const entry = `entries/${specifier.replace("@kubeverb/", "")}`
  const text = `export * from "${posix.relative(posix.dirname(entry), source.replace(/\.ts$/, ".js"))}"\n`
  write(join(dist, `${entry}.js`), text)
  write(join(dist, `${entry}.d.ts`), text)
}
