import { existsSync, readFileSync, writeFileSync } from "node:fs"
import { homedir } from "node:os"
import { join } from "node:path"
import { apply } from "@kubeverb/apply"
import { list } from "@kubeverb/crud"
import { ConfigMap, Pod } from "@kubeverb/kinds"
import * as Kubeconfig from "@kubeverb/transport-kubeconfig"
import { Effect } from "effect"
import { expect, it, onTestFinished } from "vitest"
import { kubeverb, startKubeverb } from "./kubeverb.ts"

it("serves until it is stopped, even where a killed mock left its kubeconfig", async () => {
  const path = join(homedir(), "mock.kubeconfig")
  const serve = async (signal: NodeJS.Signals) => {
    const { child, printed, ended } = startKubeverb(["mock", "--kubeconfig", path])
    onTestFinished(() => void child.kill("SIGKILL"))
    await printed(/Serving a mock cluster at https:\/\/127\.0\.0\.1:\d+/)
    const applied = apply(ConfigMap, { metadata: { name: "settings" } })
    expect((await Effect.runPromise(Effect.provide(applied, Kubeconfig.layer({ path })))).metadata.uid).toBeDefined()
    const { token } = JSON.parse(readFileSync(path, "utf8")).users[0].user
    child.kill(signal)
    expect((await ended).stdout).not.toContain(token)
    return ended
  }
  await serve("SIGKILL")
  expect(existsSync(path)).toBe(true)
  expect(await serve("SIGTERM")).toMatchObject({ code: 0, stderr: "" })
  expect(existsSync(path)).toBe(false)
})

it("refuses to overwrite a file that it did not write", async () => {
  const path = join(homedir(), "precious")
  writeFileSync(path, "kind: Config\n")
  expect(await kubeverb(["mock", "--kubeconfig", path])).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^error: cannot write the kubeconfig .*did not write it.*\n$/),
  })
  expect(readFileSync(path, "utf8")).toBe("kind: Config\n")
})

it("runs workloads with --workloads, so that sync --wait ends", async () => {
  const path = join(homedir(), "workloads.kubeconfig")
  const { child, printed } = startKubeverb(["mock", "--kubeconfig", path, "--workloads"])
  onTestFinished(() => void child.kill("SIGKILL"))
  await printed(/Serving/)
  const labels = { app: "web" }
  const template = { metadata: { labels }, spec: { containers: [{ name: "web", image: "web" }] } }
  const spec = { replicas: 2, selector: { matchLabels: labels }, template }
  const input = JSON.stringify({ apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "web" }, spec })
  const synced = await kubeverb(["sync", "--set", "web", "--wait", "--kubeconfig", path, "-f", "-"], { input })
  expect(synced).toMatchObject({ code: 0, stderr: "" })
  const pods = await Effect.runPromise(Effect.provide(list(Pod), Kubeconfig.layer({ path })))
  expect(pods.map(({ status }) => status?.phase)).toEqual(["Running", "Running"])
})

it("starts with the objects of -f, and not at all if one is refused", async () => {
  const path = join(homedir(), "objects.kubeconfig")
  const file = join(homedir(), "objects.yaml")
  writeFileSync(file, "apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }\n")
  const args = ["mock", "--kubeconfig", path, "--no-controllers", "-f", file, "-f", "-"]
  const input = (fields: object) =>
    JSON.stringify({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "b" }, ...fields })
  expect(await kubeverb(args, { input: input({ date: {} }) })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('unknown field "date"'),
  })
  expect(existsSync(path)).toBe(false)
  const { child, printed } = startKubeverb(args, { input: input({}) })
  onTestFinished(() => void child.kill("SIGKILL"))
  await printed(/Serving/)
  const found = await Effect.runPromise(Effect.provide(list(ConfigMap), Kubeconfig.layer({ path })))
  expect(found.map(({ metadata }) => metadata.name)).toEqual(["a", "b"])
})
