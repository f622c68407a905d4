import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { Client } from "@kubeverb/client"
import { create, get, list } from "@kubeverb/crud"
import { ConfigMap, CustomResourceDefinition, Deployment, Lease } from "@kubeverb/kinds"
import { startMock } from "@kubeverb/testing"
import { Effect } from "effect"
import { describe, expect, it, onTestFinished, vi } from "vitest"
import { Site } from "../../examples/tutorial/Site.ts"
import { Cache, CacheV1alpha1 } from "../../examples/webhooks/Cache.ts"
import { example, newFolder, node } from "./command.ts"

const on = (kubeconfig: string) => (effect) => Effect.runPromise(Effect.provide(effect, Client.layer({ kubeconfig })))

const started = (args: Array<string>, options = {}) => {
  const running = node(args, options)
  const stop = () => {
    running.child.kill()
    return running.ended
  }
  onTestFinished(() => stop().then(() => {}))
  return { ...running, stop }
}

/** With a port of its own, on loopback. */
const env = { KUBEVERB_RUN_OPTIONS: JSON.stringify({ port: 0, host: "127.0.0.1", leaderElection: true }) }

it.each([
  [["manifest"], 'no command "manifest"'],
  [["--kubeconfg", "x"], "--kubeconfg"],
  [["--kubeconfig", ""], "--kubeconfig is empty"],
  [["--image", "x"], "run has no --image"],
  [["--log-level", "loud"], "one of debug, info, warn, error"],
  [["chart", "--image", "x"], "chart takes one DIR"],
])("refuses %j", async (args, message) => {
  const { code, stdout, stderr } = await node([example("tutorial"), ...args]).ended
  expect({ code, stdout, stderr }).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) })
})

it("prints its usage", async () => {
  const { code, stdout } = await node([example("tutorial"), "--help"]).ended
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^usage: node main\.ts [^]*chart DIR[^]*--log-format/)])
})

it("runs on the cluster and the namespaces that its flags name, with JSON logs", async () => {
  await using mock = await startMock({
    objects: [Site.definition, { apiVersion: "v1", kind: "Namespace", metadata: { name: "ops" } }],
  })
  const flags = ["--kubeconfig", mock.kubeconfig, "--context", "kubeverb-mock", "-n", "ops", "--watch", "web"]
  const { printed, stop } = started([example("tutorial"), ...flags], { env })
  await printed(/leading/)
  expect(await on(mock.kubeconfig)(list(Lease, { namespace: "ops" }))).toHaveLength(1)
  const { code, stdout } = await stop()
  const [first] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
  expect([code, first.message]).toEqual([0, "watching Site in web, Deployment in web, ConfigMap in web"])
})

describe("dev", () => {
  it("serves a mock, whatever KUBECONFIG says, whose objects outlive a restart by --watch", async () => {
    await using other = await startMock()
    const cwd = newFolder()
    const touched = join(cwd, "touched.mjs")
    writeFileSync(touched, "")
    const args = [
      "--watch",
      "--import",
      pathToFileURL(touched).href,
      example("tutorial"),
      "dev",
      "--log-format",
      "text",
    ]
    const { printed, stop } = started(args, { cwd, env: { ...env, KUBECONFIG: other.kubeconfig } })
    await printed(/export KUBECONFIG=.*mock\.kubeconfig[^]*leading/)
    const kubeconfig = join(cwd, "mock.kubeconfig")
    const run = on(kubeconfig)
    await run(create(ConfigMap, { metadata: { name: "front" }, data: { text: "open" } }))
    await run(create(Site, { metadata: { name: "shop" }, spec: { page: "front" } }))
    await printed(/^\d\d:\d\d:\d\d INFO  site default\/shop: reconciled; wrote: apply Deployment default\/shop/m)
    const before = await run(get(Deployment, "shop"))

    appendFileSync(touched, "// saved\n")
    await printed(/stopped[^]*for: the start[^]*wrote nothing/)
    expect((await run(get(Deployment, "shop"))).metadata.uid).toBe(before.metadata.uid)
    expect(await on(other.kubeconfig)(list(CustomResourceDefinition))).toEqual([])
    await stop()
    await vi.waitFor(() => expect(existsSync(kubeconfig)).toBe(false), 30_000)
  })

  it("has the mock call the webhooks, and ends it with the operator", async () => {
    const cwd = newFolder()
    const { printed, stop } = started([example("webhooks"), "dev"], { cwd })
    await printed(/leading/)
    const run = on(join(cwd, "mock.kubeconfig"))
    const { spec } = await run(create(Cache, { metadata: { name: "sessions" }, spec: { replicas: 2 } }))
    expect(spec.image).toBe("valkey/valkey:9")
    expect((await run(get(CacheV1alpha1, "sessions"))).apiVersion).toBe(CacheV1alpha1.apiVersion)
    expect([(await stop()).code, existsSync(join(cwd, "mock.kubeconfig"))]).toEqual([0, false])
  })

  it("overwrites no file with the mock's kubeconfig", async () => {
    const cwd = newFolder()
    writeFileSync(join(cwd, "mock.kubeconfig"), "mine")
    const { code, stdout } = await node([example("webhooks"), "dev"], { cwd }).ended
    expect([code, readFileSync(join(cwd, "mock.kubeconfig"), "utf8")]).toEqual([1, "mine"])
    expect(stdout).toContain("the mock did not write it")
  })

  it("drops no stored field, and says how to go on", async () => {
    const definition = structuredClone(Site.definition)
    definition.spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.size = { type: "integer" }
    const site = { apiVersion: Site.apiVersion, kind: "Site", metadata: { name: "a" }, spec: { page: "a", size: 1 } }
    await using mock = await startMock({ objects: [definition, site] })
    const { code, stdout } = await node([example("tutorial"), "dev", "--kubeconfig", mock.kubeconfig], { env }).ended
    expect([code, stdout]).toEqual([1, expect.stringMatching(/dev drops nothing[^]*spec\.size/)])
  })

  it("leaves a cluster's objects readable, since it cannot convert them there", async () => {
    const { apiVersion, definition } = CacheV1alpha1
    const cache = { apiVersion, kind: "Cache", metadata: { name: "a" }, spec: { size: 1 } }
    await using mock = await startMock({ objects: [definition, cache] })
    const { code, stdout } = await node([example("webhooks"), "dev", "--kubeconfig", mock.kubeconfig]).ended
    expect([code, stdout]).toEqual([1, expect.stringContaining("has objects in v1alpha1")])
    const installed = await on(mock.kubeconfig)(get(CustomResourceDefinition, definition.metadata.name))
    expect(installed.spec.versions).toHaveLength(1)
  })

  it("installs the CRDs in a cluster that is named, and stands by for an operator that is installed there", async () => {
    const spec = { holderIdentity: "installed", leaseDurationSeconds: 3600 }
    const lease = {
      apiVersion: Lease.apiVersion,
      kind: "Lease",
      metadata: { name: "site-operator", namespace: "ops" },
      spec,
    }
    await using mock = await startMock({ objects: [lease] })
    const { printed } = started([example("tutorial"), "dev", "--kubeconfig", mock.kubeconfig], { env })
    await printed(/standing by, since installed holds/)
    expect(await on(mock.kubeconfig)(list(Site))).toEqual([])
  })
})

it("writes a chart again, but not over an edit", async () => {
  const folder = newFolder()
  const write = (image: string) => node([example("tutorial"), "chart", folder, "--image", image]).ended
  const values = join(folder, "values.yaml")
  await write("site:1")
  writeFileSync(values, `\uFEFF${readFileSync(values, "utf8").replaceAll("\n", "\r\n")}`)
  expect([(await write("site:2")).code, readFileSync(values, "utf8")]).toEqual([0, expect.stringContaining("site:2")])
  appendFileSync(values, "# mine\n")
  expect(await write("site:3")).toMatchObject({ code: 2, stderr: expect.stringContaining(values) })
  expect(readFileSync(values, "utf8")).toMatch(/site:2[^]*# mine/)
})
