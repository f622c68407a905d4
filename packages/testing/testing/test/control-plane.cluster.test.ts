import "@kubeverb/testing/vitest"
import { execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import { existsSync } from "node:fs"
import { dirname } from "node:path"
import { expect, it } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { list, ownerReference, remove } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { ControlPlane } from "@kubeverb/testing"
import * as Kubeconfig from "@kubeverb/transport-kubeconfig"
import { Effect, Schedule } from "effect"

/** The command lines that name a control plane's folder. */
const processesOf = (kubeconfig: string) =>
  execFileSync("ps", ["-Aww", "-o", "args="], { encoding: "utf8" })
    .split("\n")
    .filter((line) => line.includes(dirname(kubeconfig)))

it.live("runs controllers, keeps its data through a restart, and leaves nothing behind", () =>
  Effect.gen(function* () {
    const { kubeconfig } = yield* Effect.gen(function* () {
      const plane = yield* ControlPlane
      const owner = yield* apply(ConfigMap, { metadata: { name: "owner" } })
      yield* apply(ConfigMap, { metadata: { name: "child", ownerReferences: [ownerReference(ConfigMap, owner)] } })
      yield* apply(ConfigMap, { metadata: { name: "kept" } })
      yield* remove(ConfigMap, "owner")
      const until = (objects: Array<ConfigMap>) => objects.every(({ metadata }) => metadata.name !== "child")
      yield* Effect.repeat(list(ConfigMap), { until, schedule: Schedule.spaced("100 millis") })

      yield* plane.restart
      expect(yield* Effect.provide(list(ConfigMap), Kubeconfig.layer({ path: plane.kubeconfig }))).toHaveObject("kept")
      expect(processesOf(plane.kubeconfig).filter((line) => line.includes("kube-apiserver"))).toHaveLength(1)
      return plane
    }).pipe(Effect.provide(ControlPlane.layer({ controllerManager: true })))
    expect(processesOf(kubeconfig)).toEqual([])
    expect(existsSync(dirname(kubeconfig))).toBe(false)
  }),
)

it.live("a flag that the server does not know gives the server's words", () =>
  Effect.gen(function* () {
    const error = yield* Effect.flip(ControlPlane.start({ apiServerFlags: ["--no-such-flag"] }))
    expect(error.message).toContain("unknown flag: --no-such-flag")
  }),
)

it("leaves nothing behind when its owner is killed", async ({ onTestFinished }) => {
  const script = `
    import { ControlPlane } from "@kubeverb/testing"
    import * as Effect from "effect/Effect"
    const announce = ({ kubeconfig }) => Effect.sync(() => process.stdout.write(kubeconfig))
    await Effect.runPromise(ControlPlane.start().pipe(Effect.tap(announce), Effect.andThen(Effect.never), Effect.scoped))`
  const owner = spawn(process.execPath, ["--conditions=@kubeverb/source", "-e", script], {
    cwd: import.meta.dirname,
    stdio: ["ignore", "pipe", "inherit"],
  })
  onTestFinished(() => void owner.kill("SIGKILL"))
  const kubeconfig = String(await once(owner.stdout, "data"))
  expect(processesOf(kubeconfig).join("\n")).toMatch(/etcd.*kube-apiserver|kube-apiserver.*etcd/s)
  owner.kill("SIGKILL")
  await expect.poll(() => processesOf(kubeconfig), { timeout: 60_000, interval: 250 }).toEqual([])
  expect(existsSync(dirname(kubeconfig))).toBe(false)
})
