import { writeFileSync } from "node:fs"
import { homedir } from "node:os"
import { join } from "node:path"
import { expect } from "@effect/vitest"
import { create, get, list, Patch, patch } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { Effect } from "effect"
import { startKubeverb } from "./kubeverb.ts"
import { configMap, withCommands } from "./sets.ts"

const printed = (code: number, ...lines: Array<string>) => ({ code, stdout: `${lines.join("\n")}\n`, stderr: "" })
const names = Effect.map(list(ConfigMap), (found) => found.map(({ metadata }) => metadata.name))

const claim = (name: string) => ({
  apiVersion: "v1",
  kind: "PersistentVolumeClaim",
  metadata: { name },
  spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
})

withCommands("syncs, shows a diff, prunes and destroys, in plain lines", function* ({ run }) {
  expect((yield* run("sync", [configMap("a", { k: "1" }), configMap("old")])).stdout).toMatch(/\n2 created\n$/)
  const next = [configMap("a", { k: "2" })]
  expect(yield* run("diff --prune", next)).toEqual(
    printed(
      1,
      "configured  ConfigMap NS/a",
      "  .data.k",
      '    - "1"',
      '    + "2"',
      "pruned      ConfigMap NS/old",
      "1 configured, 1 pruned (dry run: nothing was written)",
    ),
  )
  const lines = ["configured  ConfigMap NS/a", "pruned      ConfigMap NS/old"]
  expect(yield* run("sync --prune --dry-run", next)).toEqual(
    printed(0, ...lines, "1 configured, 1 pruned (dry run: nothing was written)"),
  )
  expect(yield* run("sync --prune --wait", next)).toEqual(printed(0, ...lines, "1 configured, 1 pruned"))
  expect(yield* run("diff --prune", next)).toEqual(printed(0, "1 unchanged (dry run: nothing was written)"))
  yield* run("destroy --dry-run")
  expect(yield* run("destroy")).toEqual(printed(0, "pruned      ConfigMap NS/a", "1 pruned"))
  expect(yield* names).toEqual([])
})

withCommands("adopts and forces only when told to", function* ({ run }) {
  yield* create(ConfigMap, configMap("a", { k: "theirs" }), { fieldManager: "editor" })
  const objects = [configMap("a", { k: "ours" })]
  expect(yield* run("diff", objects)).toMatchObject({ code: 2, stderr: expect.stringMatching(/adopt it/) })
  expect(yield* run("sync --adopt", objects)).toMatchObject({ code: 1, stderr: expect.stringMatching(/"editor"/) })
  expect(yield* run("sync --adopt --force-conflicts", objects)).toMatchObject({ code: 0 })
  expect((yield* get(ConfigMap, "a")).data).toEqual({ k: "ours" })
})

withCommands("does not prune by a path that holds nothing, as a failed generator leaves", function* ({ run }) {
  const file = join(homedir(), "base.json")
  writeFileSync(file, JSON.stringify(configMap("base")))
  yield* run(`sync -f ${file}`, [configMap("generated")])
  expect(yield* run(`sync --prune -f ${file}`, "")).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^error: standard input holds no objects.*--allow-empty\n$/),
  })
  expect(yield* names).toContain("generated")
  yield* run(`sync --prune --allow-empty -f ${file}`, "")
  expect(yield* names).toEqual(["base", "kubeverb-set-app"])
})

withCommands("says what is not ready, and deletes the claims that are named", function* ({ run }) {
  const waited = yield* run("sync --wait --timeout 1s", ["a", "b", "c"].map(claim))
  expect(waited.code).toBe(1)
  expect(waited.stderr).toMatch(/^error: 3 objects .* not ready after 1s:\n.*NS\/.: it is not bound to a volume\n/)
  const { stdout } = yield* run("destroy --allow-delete PersistentVolumeClaim/a PersistentVolumeClaim/b")
  expect(stdout).toMatch(/^skipped +PersistentVolumeClaim NS\/c \(.*allowed by name\)$/m)
  expect(stdout).toMatch(/\n2 pruned, 1 skipped\n$/)
})

withCommands("prints one JSON document, whatever happens", function* ({ run }) {
  const json = (line: string, objects?) =>
    Effect.map(run(`${line} -o json`, objects), ({ code, stdout }) => [code, JSON.parse(stdout)])
  const a = { apiVersion: "v1", kind: "ConfigMap", namespace: "NS", name: "a" }
  expect(yield* json("sync", [configMap("a", { k: "1" })])).toEqual([0, { results: [{ ...a, action: "created" }] }])
  expect(yield* json("diff", [configMap("a", { k: "2" })])).toEqual([
    1,
    { results: [{ ...a, action: "configured", changes: [{ path: ".data.k", before: "1", after: "2" }] }] },
  ])
  expect(yield* json("sync", [{ ...configMap("a"), date: {} }])).toMatchObject([
    1,
    {
      results: [{ ...a, action: "failed", error: { code: 500, diagnosis: { remedy: expect.any(String) } } }],
      error: { reason: "Failed" },
    },
  ])
  expect(yield* json("diff", "kind: ConfigMap")).toEqual([
    2,
    { results: [], error: { reason: "ManifestError", message: "standard input:1: the object has no apiVersion" } },
  ])
  expect(yield* json("destroy --context nowhere")).toMatchObject([1, { error: { reason: "KubeconfigError" } }])
})

withCommands("prints an error with its diagnosis, and no stack trace", function* ({ run }) {
  const lost = { ...configMap("a"), metadata: { name: "a", namespace: "nowhere" } }
  expect(yield* run("sync", [lost, claim("later")])).toEqual({
    code: 1,
    stdout: "1 skipped, 1 failed\n",
    stderr: expect.stringMatching(
      /^error: apply ConfigMap nowhere\/a: .* does not exist\. Create it first.*\nerror: 1 object of the set "app" failed\n$/,
    ),
  })
})

withCommands("never prints a Secret's value", function* ({ run }) {
  const secret = (name: string, rest: object) => ({ apiVersion: "v1", kind: "Secret", metadata: { name }, ...rest })
  yield* run("sync", [secret("s", { stringData: { password: "hunter2" } })])
  const objects = [
    secret("s", { stringData: { password: "hunter3" } }),
    secret("new", { data: { password: btoa("hunter2") } }),
    secret("not-base64", { data: { password: "hunter2!" } }),
    secret("misspelt", { stringdata: { password: "hunter2" } }),
    secret("bad-key", { stringData: { "pass word": "hunter2" } }),
    secret("not-json", { type: "kubernetes.io/dockerconfigjson", stringData: { ".dockerconfigjson": "hunter2" } }),
  ]
  for (const line of ["diff", "diff -o json", "sync"]) {
    const { stdout, stderr } = yield* run(line, objects)
    expect(stderr).toContain("4 objects")
    expect(stdout + stderr).not.toMatch(/hunter|aHVudGVy/)
    expect(stdout.includes("*** (after)")).toBe(line !== "sync")
  }
})

const terminal = {
  NODE_OPTIONS: `--import="${new URL("as-terminal.js", import.meta.url).href}"`,
  TERM: "xterm-256color",
  CI: undefined,
  NO_COLOR: undefined,
  FORCE_COLOR: undefined,
}

withCommands("has colours and a progress bar on a terminal, and respects NO_COLOR", function* ({ run }) {
  const synced = yield* run("sync", [configMap("a", { k: "old" })], terminal)
  expect(synced.stdout).toContain("\x1b[32mcreated    \x1b[39m ConfigMap NS/a\n")
  expect(synced.stderr).toMatch(/applying ░+ 0\/1/)
  const diff = (env: object) => Effect.map(run("diff", [configMap("a", { k: "new" })], env), ({ stdout }) => stdout)
  expect(yield* diff(terminal)).toContain("\x1b[31m    - old\x1b[39m\n\x1b[32m    + new\x1b[39m\n")
  expect(yield* diff({ ...terminal, NO_COLOR: "1" })).toContain("\n    - old\n    + new\n")
  expect(yield* diff({ ...terminal, NODE_OPTIONS: undefined, CI: "1" })).toContain("\n    - old\n    + new\n")
})

withCommands("lets no terminal escape through from the cluster", function* ({ run }) {
  const escapes = "a\x1b[2J\x1b]0;title\x07\x9b31m\r\u202eb"
  yield* run("sync", [configMap("a", { k: "ours" }), configMap("taken")])
  const ownerReferences = [{ apiVersion: "v1", kind: "Pod", name: escapes, uid: "1", controller: true }]
  yield* patch(ConfigMap, "taken", Patch.merge({ metadata: { ownerReferences } }))
  yield* patch(ConfigMap, "a", Patch.merge({ data: { k: escapes } }), { fieldManager: "editor" })
  for (const line of ["diff --prune --force-conflicts", "diff --prune --force-conflicts -o json"]) {
    const { code, stdout } = yield* run(line, [configMap("a", { k: "ours" })])
    expect([code, stdout]).toEqual([1, expect.stringMatching(/configured[^]*has taken control/)])
    expect(stdout).not.toMatch(/[^\P{Cc}\n]|\u202e/u)
  }
})

withCommands("ends on a signal while it waits for standard input", function* ({ flags }) {
  const { child, ended } = startKubeverb(["sync", "-f", "-", ...flags], { input: null })
  // More than a pipe holds, so the write ends only once the command is reading.
  child.stdin.write("\n".repeat(2 ** 22), () => child.kill("SIGINT"))
  expect(yield* Effect.promise(() => ended)).toEqual({ code: 130, stdout: "", stderr: "" })
})
