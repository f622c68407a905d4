import { execFileSync } from "node:child_process"
import { rmSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { Middleware } from "@kubeverb/core"
import { remove } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { Controller, Operator } from "@kubeverb/operator"
import { freePorts, temporaryDirectory } from "@kubeverb/serving/internal"
import { ControlPlane } from "@kubeverb/testing"
import { Kubeconfig } from "@kubeverb/transport-kubeconfig"
import { informer, watch } from "@kubeverb/watch"
import { Effect, Latch, Logger, Schedule, ScopedRef, Stream } from "effect"
import { etcdFlags } from "../../packages/testing/testing/src/control-plane/flags.ts"
import { run } from "../../packages/testing/testing/src/control-plane/programs.ts"

/** A control plane that keeps its ConfigMaps in an etcd whose data can be put back. */
const restorable = Effect.gen(function* () {
  const [etcd, etcdctl] = yield* Effect.forEach(["etcd", "etcdctl"], (name) => ControlPlane.locate(name))
  const folder = yield* temporaryDirectory("kubeverb-restore-")
  const [url, peer] = (yield* freePorts(2)).map((port) => `http://127.0.0.1:${port}`)
  const isUp = () =>
    fetch(`${url}/health`).then(
      ({ ok }) => ok,
      () => false,
    )
  const startEtcd = run(etcd, etcdFlags(etcd, folder, url, peer), isUp)
  const running = yield* ScopedRef.fromAcquire(startEtcd)
  const plane = yield* ControlPlane.start({ apiServerFlags: [`--etcd-servers-overrides=/configmaps#${url}`] })
  const snapshot = (...args) =>
    Effect.sync(() => execFileSync(etcdctl, ["snapshot", ...args], { stdio: "ignore", env: {} }))
  const backup = join(folder, "backup")
  const member = [
    `--data-dir=${join(folder, "etcd")}`,
    `--initial-cluster=default=${peer}`,
    `--initial-advertise-peer-urls=${peer}`,
  ]
  const restore = Effect.all([
    ScopedRef.set(running, Effect.void),
    Effect.sync(() => rmSync(join(folder, "etcd"), { recursive: true })),
    snapshot("restore", backup, ...member),
    ScopedRef.set(running, startEtcd),
    plane.restart,
  ])
  return { kubeconfig: plane.kubeconfig, save: snapshot("save", backup, `--endpoints=${url}`), restore }
})

const set = (name: string, value: string) => apply(ConfigMap, { metadata: { name }, data: { value } })
const valuesOf = (objects) => Object.fromEntries([...objects].map(({ metadata, data }) => [metadata.name, data.value]))

it.live("a watch, an informer and an operator notice that etcd has been restored", () =>
  Effect.gen(function* () {
    const { kubeconfig, save, restore } = yield* restorable
    const mayWatch = Latch.makeUnsafe(true)
    const gate = Middleware.make((request, next) => Effect.andThen(mayWatch.await, next(request)))
    const story = Effect.gen(function* () {
      const watched = new Map()
      const reconciled = new Map()
      const cached = yield* Effect.gen(function* () {
        const follow = (event) =>
          event._tag === "Deleted"
            ? watched.delete(event.object.metadata.name)
            : event.object && watched.set(event.object.metadata.name, event.object)
        yield* Effect.forkScoped(Stream.runForEach(watch(ConfigMap), (event) => Effect.sync(() => follow(event))))
        const controller = Controller.make(ConfigMap, {
          reconcile: async (map) => reconciled.set(map.metadata.name, map),
        })
        yield* Operator.start(Operator.make({ name: "restored", controllers: [controller] }))
        return yield* informer(ConfigMap)
      }).pipe(Middleware.around(gate))
      const allShow = (values) =>
        Effect.map(cached.list(), (objects) => {
          expect([valuesOf(watched.values()), valuesOf(objects)]).toEqual([values, values])
          expect(valuesOf(reconciled.values())).toMatchObject(values)
        }).pipe(Effect.catchDefect(Effect.fail), Effect.retry({ schedule: Schedule.spaced("100 millis"), times: 600 }))

      yield* Effect.all([set("a", "saved"), set("b", "saved"), set("c", "saved"), save])
      const diverge = Effect.all([
        Effect.forEach(["1", "2", "3", "4", "5", "lost"], (value) => set("a", value)),
        remove(ConfigMap, "b"),
      ])
      yield* Effect.all([diverge, allShow({ a: "lost", c: "saved" })])
      yield* Effect.all([restore, set("c", "after")])
      yield* allShow({ a: "saved", b: "saved", c: "after" })

      // This time the server is past the watches' version again before they are back.
      yield* Effect.all([diverge, allShow({ a: "lost", c: "after" }), mayWatch.close, restore])
      yield* Effect.forEach(
        Array.from({ length: 20 }, (_, index) => String(index)),
        (value) => set("c", value),
      )
      yield* mayWatch.open
      yield* allShow({ a: "saved", b: "saved", c: "19" })
    })
    yield* Effect.provide(Effect.scoped(story), [Kubeconfig.layer({ path: kubeconfig }), Logger.layer([])])
  }).pipe(Effect.scoped),
)
