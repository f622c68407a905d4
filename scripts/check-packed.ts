// Installs kubeverb outside the checkout in both ways that the README gives, and uses it there as a user would.
import assert from "node:assert/strict"
import { execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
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

const manifests = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: widgets.example.com }
spec:
  group: example.com
  scope: Namespaced
  names: { kind: Widget, plural: widgets }
  versions:
    - name: v1
      served: true
      storage: true
      schema: { openAPIV3Schema: { type: object, properties: { color: { type: string, pattern: "^[a-z]+$" } } } }
---
{ apiVersion: example.com/v1, kind: Widget, metadata: { name: first }, color: red }
`

/** Runs each subcommand, since each is loaded apart from the others. */
const useCommand = async (project: string): Promise<void> => {
  const bin = join(project, "node_modules/.bin/kubeverb")
  const [cluster, file] = [["--kubeconfig", join(project, "kubeconfig")], join(project, "widgets.yaml")]
  writeFileSync(file, manifests)
  const mock = spawn(bin, ["mock", ...cluster], { stdio: ["ignore", "pipe", "inherit"] })
  try {
    await once(mock.stdout, "data", { signal: AbortSignal.timeout(60_000) })
    assert.match(run(project, bin, "sync", "-f", file, "--set", "demo", ...cluster), /2 created/)
    assert.match(run(project, bin, "diff", "-f", file, "--set", "demo", ...cluster), /2 unchanged/)
    assert.match(run(project, bin, "generate", "widgets.example.com", "--out", "made", ...cluster), /made/)
    assert.match(run(project, bin, "destroy", "--set", "demo", ...cluster), /1 pruned/)
  } finally {
    mock.kill()
  }
}

const useAsInstalled = async (title: string, prefix: string, sources: ReadonlyArray<string>): Promise<void> => {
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

  await useCommand(project)
  console.log(`installed from ${title}: the demo, ${entryPoints.length} entry points, the types and the command work`)
}

const packed = join(scratch, "packed")
run(root, "pnpm", "--filter", "./packages/**", "pack", "--pack-destination", packed)
const tarballs = filesIn(packed)
for (const tarball of tarballs)
  execFileSync("publint", ["run", "--strict", "--level=warning", tarball], { stdio: "inherit" })
await useAsInstalled("tarballs", "@kubeverb/", tarballs)
await useAsInstalled("git", "kubeverb/", [`git+${pathToFileURL(root).href}`])
