// Installs kubeverb outside the checkout in both ways that the README gives, and uses it there as a user would.
import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { entryPoints, filesIn, root } from "./workspace.js"

const scratch = mkdtempSync(join(tmpdir(), "kubeverb-packed-"))
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }))

const run = (cwd: string, command: string, ...args: Array<string>): string =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] })

const { devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"))
const companions = ["effect", "vitest", "msw", "@types/node"].map((name) => `${name}@${devDependencies[name]}`)

const useAsInstalled = (title: string, prefix: string, sources: ReadonlyArray<string>): void => {
  const project = join(scratch, title)
  const write = (name: string, text: string): void =>
    writeFileSync(join(project, name), text.replaceAll("@kubeverb/", prefix))
  mkdirSync(project)
  write("package.json", `{ "private": true, "type": "module" }`)
  run(project, "npm", "install", "--no-audit", "--no-fund", "--loglevel=error", ...sources, ...companions)

  write("demo.ts", readFileSync(join(root, "examples/demo.ts"), "utf8"))
  assert.match(run(project, process.execPath, "demo.ts"), /NoStatusSubresource/)

  const imports = entryPoints.map(({ specifier }) => `await import("${specifier}")`).join("\n")
  write(
    "imports.test.ts",
    `import { it } from "vitest"\nit("loads every entry point", async () => {\n${imports}\n}, 60_000)\n`,
  )
  run(project, join(project, "node_modules/.bin/vitest"), "run")

  const compilerOptions = { strict: true, module: "nodenext", types: ["node"], skipLibCheck: true, noEmit: true }
  write("tsconfig.json", JSON.stringify({ compilerOptions }))
  write(
    "types.ts",
    `import { apply } from "@kubeverb/apply"
     import { Deployment } from "@kubeverb/kinds"
     // @ts-expect-error: the types have come through
     apply(Deployment, { spec: { replica: 1 } })`,
  )
  execFileSync("tsc", ["-p", project], { stdio: "inherit" })

  assert.match(run(project, join(project, "node_modules/.bin/kubeverb"), "--help"), /sync/)
  console.log(`installed from ${title}: the demo, ${entryPoints.length} entry points, the types and the command work`)
}

const packed = join(scratch, "packed")
run(root, "pnpm", "--filter", "./packages/**", "pack", "--pack-destination", packed)
const tarballs = filesIn(packed)
for (const tarball of tarballs)
  execFileSync("publint", ["run", "--strict", "--level=warning", tarball], { stdio: "inherit" })
useAsInstalled("tarballs", "@kubeverb/", tarballs)
useAsInstalled("git", "kubeverb/", [`git+${pathToFileURL(root).href}`])
