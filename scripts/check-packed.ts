// Installs kubeverb outside the checkout in both ways that the README gives, and uses it there as a user would.
import assert from "node:assert/strict"
import { execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { buildSync } from "esbuild"
import { checkCommonJs } from "./check-commonjs.ts"
import { checkDeclarations } from "./check-declarations.ts"
import { checkNewProject } from "./check-new-project.ts"
import { checkPepr } from "./check-pepr.ts"
import { entryPoints, filesIn, root } from "./workspace.js"

const scratch = mkdtempSync(join(tmpdir(), "kubeverb-packed-"))
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }))

const run = (cwd: string, command: string, ...args: Array<string>): string =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] })

const { devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"))
const companions = ["effect", "vitest", "msw", "@types/node"]
  .map((name) => `${name}@${devDependencies[name]}`)
  .concat("typescript-5@npm:typescript@5")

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

const [withPromises, withEffect] = Array.from(
  readFileSync(join(root, "README.md"), "utf8").matchAll(/```ts\n(.*?)```/gs),
  ([, code = ""]) => code.replaceAll(`"kubeverb/`, `"@kubeverb/`),
)

const tsconfig = /```json\n(.*?)```/s.exec(readFileSync(join(root, "docs/first-script.md"), "utf8"))?.[1]

/** Reaches the libraries for WebSockets and archives, which the first program does not load. */
const execProgram = `
import { Client } from "@kubeverb/client"
import { Pod } from "@kubeverb/kinds"
import { copyFromPod } from "@kubeverb/copy"
import { Effect } from "effect"
const failure = Effect.flip(copyFromPod(Pod, "absent", "/data", "data", { container: "app" }))
console.log((await Effect.runPromise(Effect.provide(failure, Client.layer()))).code !== undefined)
`

/** Loads the YAML library. */
const yamlProgram = `
import { parse } from "@kubeverb/manifest"
import { Effect } from "effect"
console.log(Effect.runSync(parse("apiVersion: v1\\nkind: Thing\\nmode: 0o644"))[0].mode)
`

/** Loads the libraries that issue certificates. */
const servedProgram = `
import { MockServer } from "@kubeverb/testing"
import { Effect } from "effect"
console.log((await Effect.runPromise(Effect.scoped(MockServer.start()))).server)
`

/** Bundles a program with no banner, runs it where there is no node_modules, and checks that it leaves no `require`. */
const runBundled = (project: string, name: string, format: "esm" | "cjs"): string => {
  const outfile = join(scratch, `${name}.${format === "esm" ? "mjs" : "cjs"}`)
  const source = readFileSync(join(project, `${name}.ts`), "utf8")
  // CommonJS has no top-level await.
  const imports = /^import .*\n/gm
  const contents = `${source.match(imports)?.join("")}
    void (async () => {
      ${source.replace(imports, "")}
      if ("require" in globalThis) throw new Error("a global require was set")
    })()`
  const stdin = { contents, resolveDir: project, loader: "ts" } as const
  buildSync({ stdin, outfile, bundle: true, platform: "node", format })
  const env = { ...process.env, KUBECONFIG: join(project, "kubeconfig") }
  return execFileSync(process.execPath, [outfile], { cwd: scratch, env, encoding: "utf8" })
}

/** Runs each subcommand, since each is loaded apart from the others. Bundled programs use the same mock. */
const useCommand = async (project: string): Promise<void> => {
  const bin = join(project, "node_modules/.bin/kubeverb")
  const cluster = ["--kubeconfig", join(project, "kubeconfig")]
  const file = join(project, "widgets.yaml")
  writeFileSync(file, manifests)
  const mock = spawn(bin, ["mock", ...cluster], { stdio: ["ignore", "pipe", "inherit"] })
  try {
    await once(mock.stdout, "data", { signal: AbortSignal.timeout(60_000) })
    for (const format of ["esm", "cjs"] as const) {
      assert.match(runBundled(project, "first", format), /^settings$/m)
      assert.match(runBundled(project, "promises", format), /^settings$/m)
      assert.match(runBundled(project, "exec", format), /true/)
      assert.match(runBundled(project, "yaml", format), /420/)
      assert.match(runBundled(project, "served", format), /^https:/)
    }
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

  write("tsconfig.json", tsconfig ?? assert.fail("the first script has no tsconfig.json"))
  write(
    "types.ts",
    `import { apply } from "@kubeverb/apply"
     import { Deployment } from "@kubeverb/kinds"
     // @ts-expect-error: the types have come through
     apply(Deployment, { spec: { replica: 1 } })`,
  )
  execFileSync("tsc", ["-p", project], { stdio: "inherit" })
  await checkDeclarations(
    project,
    entryPoints.flatMap(({ specifier }) =>
      specifier.includes("/internal") ? [] : specifier.replace("@kubeverb/", prefix),
    ),
  )

  checkCommonJs(project, prefix)

  write("promises.ts", withPromises ?? assert.fail("the README has no program with Promises"))
  write("first.ts", withEffect ?? assert.fail("the README has no first program"))
  write("exec.ts", execProgram)
  write("yaml.ts", yamlProgram)
  write("served.ts", servedProgram)
  await useCommand(project)
  console.log(
    `installed from ${title}: the demo, ${entryPoints.length} entry points, the types, bundles and the command work`,
  )
}

const packed = join(scratch, "packed")
run(root, "pnpm", "--filter", "./packages/**", "pack", "--pack-destination", packed)
const tarballs = filesIn(packed)
for (const tarball of tarballs)
  execFileSync("publint", ["run", "--strict", "--level=warning", tarball], { stdio: "inherit" })
await useAsInstalled("tarballs", "@kubeverb/", tarballs)
await checkPepr(join(scratch, "pepr"), tarballs, devDependencies.effect)
await useAsInstalled("git", "kubeverb/", [`git+${pathToFileURL(root).href}`])

// The package that the install from git has built stands in for a second such install, which would take as long.
run(scratch, "tar", "-czf", "kubeverb.tgz", "-C", "git/node_modules", "kubeverb")
run(scratch, join(scratch, "git/node_modules/.bin/kubeverb"), "init", "My Sites", "--from", "./kubeverb.tgz")
await checkNewProject(join(scratch, "My Sites"))
