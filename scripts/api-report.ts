// Compares the public API of each built entry point with its report in api/; with --update, writes the reports again.
// The kinds are left out: they are generated, and their source is their report. So are the other
// names of fluent-compat's one entry point, and the internal entry points.
import { spawnSync } from "node:child_process"
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor"
import { entryPoints, root } from "./workspace.js"

const update = process.argv.includes("--update")
const committed = join(root, "api")
const scratch = join(root, ".cache/api")
const folder = update ? committed : scratch
rmSync(folder, { recursive: true, force: true })
mkdirSync(folder, { recursive: true })

const entries = entryPoints
  .filter(({ specifier }) => !/^@kubeverb\/(kinds|fluent-compat\/dist)|\/internal\b/.test(specifier))
  .map(({ specifier, source }) => ({
    specifier,
    manifest: join(root, source.replace(/\/src\/.*/, "/package.json")),
    declarations: join(root, source.replace("/src/", "/dist/").replace(/\.ts$/, ".d.ts")),
  }))
const files = entries.map(({ declarations }) => declarations)
const compilerOptions = { module: "nodenext", strict: true, skipLibCheck: true }

let compilerState: CompilerState | undefined
for (const { specifier, manifest, declarations } of entries) {
  const reportFileName = `${specifier.replace("@kubeverb/", "").replaceAll("/", "-")}.api.md`
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: manifest,
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: declarations,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files } },
      apiReport: {
        enabled: true,
        reportFileName,
        reportFolder: folder,
        reportTempFolder: folder,
        includeForgottenExports: true,
      },
    },
  })
  compilerState ??= CompilerState.create(config, { additionalEntryPoints: files })
  Extractor.invoke(config, {
    compilerState,
    localBuild: true,
    messageCallback: (message) => void (message.handled = true),
  })
  // Every export is public, and a member whose name says it all needs no comment.
  const report = join(folder, reportFileName)
  writeFileSync(report, readFileSync(report, "utf8").replace(/^(?:\/\/ @public| +\/\/ \(undocumented\))\n/gm, ""))
}

if (!update && spawnSync("git", ["diff", "--no-index", committed, scratch], { stdio: "inherit" }).status !== 0) {
  console.error("The public API has changed. If that is meant, and breaks no program, run `pnpm api:update`.")
  process.exitCode = 1
}
