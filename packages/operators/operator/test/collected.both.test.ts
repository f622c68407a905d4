import { expect, layer } from "@effect/vitest"
import { Middleware } from "@kubeverb/core"
import { create, get, getOption, list, Patch, patch, remove } from "@kubeverb/crud"
import { enrichErrors } from "@kubeverb/enrich"
import { ConfigMap, Namespace, PersistentVolumeClaim, Pod, Secret, StatefulSet } from "@kubeverb/kinds"
import { Controller, own } from "@kubeverb/operator"
import { controlPlane } from "@kubeverb/test/cluster"
import { ControlPlane } from "@kubeverb/testing"
import { Mock } from "@kubeverb/transport-mock"
import { waitFor } from "@kubeverb/watch"
import { Effect, Latch, Option } from "effect"
import { deployment, start } from "./support.ts"

const withControllers = controlPlane ? ControlPlane.layer({ controllerManager: true }) : Mock.layer({ workloads: true })
const soon = { timeout: "60 seconds" } as const
const claim = (name) => ({
  metadata: { name },
  spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
})
const only =
  (name) =>
  ({ metadata }) =>
    metadata.name === name

layer(withControllers, { excludeTestServices: true, timeout: 180_000 })("with the garbage collector", (it) => {
  for (const adopt of [false, true]) {
    it.effect(`a claim that is orphaned during a reconcile stays so, with adopt: ${adopt}`, () =>
      Effect.gen(function* () {
        const name = `store-${adopt}`
        const [began, proceed, ended] = [Latch.makeUnsafe(false), Latch.makeUnsafe(false), Latch.makeUnsafe(false)]
        const child = own(PersistentVolumeClaim, { ...claim(name) }, { adopt })
        const changed = own(
          PersistentVolumeClaim,
          { ...claim(name), metadata: { name, labels: { a: "b" } } },
          { adopt },
        )
        const reconcile = ({ data }) =>
          data ? Effect.all([began.open, proceed.await, Effect.ensuring(changed, ended.open)]) : child
        const { idle, watches } = yield* start([
          Controller.make(ConfigMap, { owns: [PersistentVolumeClaim], filter: only(name), reconcile }),
        ])
        yield* Effect.all([
          create(ConfigMap, { metadata: { name } }),
          idle,
          patch(ConfigMap, name, Patch.merge({ data: { a: "b" } })),
          began.await,
          watches.close,
        ])
        yield* Effect.all([
          remove(ConfigMap, name, { propagation: "Orphan" }),
          waitFor(ConfigMap, name, "deleted", soon),
          proceed.open,
          ended.await,
        ])
        const { ownerReferences, deletionTimestamp, labels } = (yield* get(PersistentVolumeClaim, name)).metadata
        expect([ownerReferences, deletionTimestamp, labels]).toEqual([undefined, undefined, undefined])
      }).pipe(Effect.scoped),
    )
  }

  it.effect("an administrator's Secret outlives an object of its name, and a child does not", () =>
    Effect.gen(function* () {
      const reconcile = () =>
        Effect.all([own(Secret, { metadata: { name: "ours" } }), own(Secret, { metadata: { name: "db" } })])
      const { failing } = yield* start([Controller.make(ConfigMap, { owns: [Secret], filter: only("db"), reconcile })])
      const theirs = yield* create(Secret, { metadata: { name: "db" } })
      yield* Effect.all([
        create(ConfigMap, { metadata: { name: "db" } }),
        failing,
        get(Secret, "ours"),
        remove(ConfigMap, "db"),
        waitFor(Secret, "ours", "deleted", soon),
      ])
      expect(yield* getOption(Secret, "db")).toEqual(Option.some(theirs))
    }).pipe(Effect.scoped),
  )

  it.effect("a StatefulSet that is recreated can keep its pods", () =>
    Effect.gen(function* () {
      const metadata = { name: "set", annotations: { "sync.kubeverb.dev/recreate": "orphan" } }
      const reconcile = ({ data }) =>
        own(StatefulSet, {
          metadata,
          spec: { ...deployment("set").spec, revisionHistoryLimit: 5, podManagementPolicy: data?.["policy"] },
        })
      const { idle } = yield* start([
        Controller.make(ConfigMap, { owns: [StatefulSet], filter: only("set"), reconcile }),
      ])
      yield* Effect.andThen(create(ConfigMap, { metadata: { name: "set" } }), idle)
      const pod = yield* waitFor(Pod, "set-0", () => true, soon)
      yield* patch(ConfigMap, "set", Patch.merge({ data: { policy: "Parallel" } }))
      const recreated = yield* waitFor(StatefulSet, "set", ({ spec }) => spec?.podManagementPolicy === "Parallel", soon)
      yield* waitFor(Pod, "set-0", (found) => found.metadata.ownerReferences?.[0]?.uid === recreated.metadata.uid, soon)
      expect((yield* list(Pod)).map((each) => each.metadata.uid)).toEqual([pod.metadata.uid])
    }).pipe(Effect.scoped),
  )

  it.effect("a create in a namespace that is terminating is diagnosed", () =>
    Effect.gen(function* () {
      const namespace = "old"
      yield* create(Namespace, { metadata: { name: namespace, finalizers: ["example.com/hold"] } })
      yield* remove(Namespace, namespace)
      const refused = Effect.flip(create(ConfigMap, { metadata: { generateName: "page-", namespace } })).pipe(
        Effect.retry({ times: 1000 }),
      )
      const error = yield* Middleware.around(enrichErrors())(refused)
      expect([error.reason._tag, error.diagnosis]).toMatchObject([
        "Forbidden",
        { _tag: "NamespaceTerminating", namespace },
      ])
    }),
  )
})
