import { apply } from "@kubeverb/apply"
import { Middleware } from "@kubeverb/core"
import { create, get, getOption, list, ownerReference, Patch, patch, remove, scale } from "@kubeverb/crud"
import { ConfigMap, Deployment, Event, Job, PersistentVolumeClaim, Secret, Service, StatefulSet } from "@kubeverb/kinds"
import { Controller, own, pruneOwned } from "@kubeverb/operator"
import { patchStatus } from "@kubeverb/patch-status"
import { onCluster } from "@kubeverb/test/cluster"
import { Fault } from "@kubeverb/testing"
import { Cause, Effect, Latch, Option } from "effect"
import { describe, expect } from "vitest"
import { createSite, deployment, installSites, start } from "./support.ts"

const metadata = { name: "shop" }
const byHand = { fieldManager: "kubectl-edit" }
const claim = { metadata, spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } } }
const isThere = (kind, name = "shop") =>
  Effect.map(
    getOption(kind, name),
    Option.exists((found) => !found.metadata.deletionTimestamp),
  )

/** An operator of one Site. `becomes` changes its spec, and returns the messages of the reconciles that keep failing. */
const operate = Effect.fnUntraced(function* (options, below?, before = (_Site, _site) => Effect.void) {
  const Site = yield* installSites()
  yield* before(Site, yield* createSite(Site, "shop"))
  const running = yield* start([Controller.make(Site, options)], {}, below)
  const failures = Effect.map(running.failing, (all) => all.map(({ cause }) => (Cause.squash(cause) as Error).message))
  const becomes = (spec) => Effect.andThen(patch(Site, "shop", Patch.merge({ spec })), failures)
  return { ...running, Site, failures, becomes }
})

describe("own", () => {
  onCluster(
    "leaves somebody's object alone, also one that its cache has not seen, unless told to adopt it",
    function* () {
      const [began, proceed] = [Latch.makeUnsafe(false), Latch.makeUnsafe(false)]
      const child = { metadata, stringData: { password: "ours" } }
      let outcome
      const reconcile = ({ spec }) =>
        Effect.all([began.open, proceed.await, own(Secret, child, { adopt: spec.adopt })]).pipe(
          Effect.onExit((exit) => Effect.sync(() => ((outcome ??= exit._tag), watches.openUnsafe()))),
        )
      const { watches, failures, becomes } = yield* operate({ owns: [Secret], reconcile })
      yield* Effect.andThen(began.await, watches.close)
      const theirs = yield* create(Secret, { metadata, stringData: { password: "theirs" } })
      yield* proceed.open
      expect([yield* failures, outcome, yield* get(Secret, "shop")]).toEqual([
        [expect.stringMatching(/pass adopt: true/)],
        "Failure",
        theirs,
      ])
      expect([yield* becomes({ adopt: true }), (yield* get(Secret, "shop")).data]).toEqual([
        [],
        { password: btoa("ours") },
      ])
    },
  )

  onCluster("takes a ServiceAccount away from pods once the child no longer names it", function* () {
    const labels = { app: "shop" }
    const reconcile = ({ spec: { field = "serviceAccountName", account } }) => {
      const pod = { [field]: account, containers: [{ name: "web", image: "web" }] }
      return own(Deployment, {
        metadata,
        spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: pod } },
      })
    }
    const { becomes } = yield* operate({ owns: [Deployment], reconcile })
    for (const field of ["serviceAccountName", "serviceAccount"])
      for (const account of ["admin", "viewer", null]) {
        expect(yield* becomes({ field, account })).toEqual([])
        expect((yield* get(Deployment, "shop")).spec?.template.spec?.serviceAccountName).toBe(account ?? undefined)
      }
  })

  onCluster("gives a child the labels that it is watched by, or refuses it", function* () {
    const reconcile = ({ spec }) => own(ConfigMap, { metadata: { ...metadata, labels: spec.labels } })
    const { failures, becomes } = yield* operate({ owns: [{ kind: ConfigMap, labels: { by: "us" } }], reconcile })
    expect([yield* failures, (yield* get(ConfigMap, "shop")).metadata.labels]).toEqual([[], { by: "us" }])
    expect(yield* becomes({ labels: { by: "them" } })).toEqual([expect.stringMatching(/does not match the selectors/)])
  })

  onCluster("takes over from whoever wrote the controller reference, and from nobody else", function* () {
    const inherited = (Site, site) =>
      Effect.all([
        create(
          Service,
          {
            metadata: {
              ...metadata,
              labels: { old: "yes" },
              ownerReferences: [ownerReference(Site, site, { controller: true })],
            },
            spec: { ports: [{ name: "api", port: 8080 }] },
          },
          { fieldManager: "manager" },
        ),
        patch(Service, "shop", Patch.merge({ metadata: { labels: { mesh: "on" } } }), { fieldManager: "mesh" }),
      ])
    const reconcile = () => own(Service, { metadata, spec: { ports: [{ name: "api", port: 8443 }] } })
    const { failures } = yield* operate({ owns: [Service], reconcile }, undefined, inherited)
    expect(yield* failures).toEqual([])
    const { metadata: stored, spec } = yield* get(Service, "shop")
    expect([stored.labels, spec?.ports?.map(({ port }) => port)]).toEqual([{ mesh: "on" }, [8443]])
  })

  onCluster("drops a default that the new spec rules out", function* () {
    const reconcile = ({ spec }) =>
      own(Deployment, { metadata, spec: { ...deployment("shop").spec, strategy: spec.strategy } })
    const { idle, becomes } = yield* operate({ owns: [Deployment], reconcile })
    yield* idle
    expect([
      yield* becomes({ strategy: { type: "Recreate" } }),
      (yield* get(Deployment, "shop")).spec?.strategy,
    ]).toEqual([[], { type: "Recreate" }])
  })

  onCluster("reverts the edits that get in its way, and all of them only if asked", function* () {
    const reconcile = ({ spec }) =>
      own(
        Service,
        { metadata, spec: { ports: [{ name: "web", port: spec.port ?? 80 }] } },
        { revertEdits: spec.revert },
      )
    const { idle, becomes } = yield* operate({ owns: [Service], reconcile })
    const state = Effect.map(get(Service, "shop"), ({ spec }) => [
      spec?.ports?.map(({ port }) => port),
      spec?.sessionAffinity,
    ])
    yield* idle
    yield* patch(Service, "shop", Patch.merge({ spec: { sessionAffinity: "ClientIP" } }), byHand)
    // Its own mistake is no reason to undo anything.
    expect(yield* becomes({ port: 0 })).toHaveLength(1)
    yield* becomes({ port: 80 })
    yield* Effect.andThen(
      patch(Service, "shop", Patch.json([{ op: "replace", path: "/spec/ports/0/port", value: 81 }]), byHand),
      idle,
    )
    expect(yield* state).toEqual([[80], "ClientIP"])
    expect([yield* becomes({ revert: true }), yield* state]).toEqual([[], [[80], "None"]])
  })

  onCluster("names the manager whose fields are in its way, if that is no person", function* () {
    const reconcile = () => own(Service, { metadata, spec: { ports: [{ name: "web", port: 80 }] } })
    const { idle, failures } = yield* operate({ owns: [Service], reconcile })
    yield* Effect.andThen(
      idle,
      patch(Service, "shop", Patch.json([{ op: "replace", path: "/spec/ports/0/port", value: 81 }]), {
        fieldManager: "terraform",
      }),
    )
    expect(yield* failures).toEqual([
      expect.stringMatching(/fields that "terraform" set. Remove those fields, or delete the child/),
    ])
  })

  onCluster(
    "keeps what a webhook changed in a Job, does not recreate it for that, and still repairs the rest",
    function* () {
      const annotations = { "sync.kubeverb.dev/recreate": "true" }
      const job = (image) => ({
        metadata: { ...metadata, annotations },
        spec: { parallelism: 1, template: { spec: { restartPolicy: "Never", containers: [{ name: "main", image }] } } },
      })
      let isNew = true
      const mirroring = Middleware.make((request, next) => {
        if (request.target?.kind !== "Job" || request.method !== "PATCH" || !isNew) return next(request)
        isNew = false
        return next({ ...request, body: JSON.parse(JSON.stringify(request.body).replace("app:1", "mirror/app:1")) })
      })
      const { idle, becomes } = yield* operate(
        { owns: [Job], reconcile: ({ spec }) => own(Job, job(spec.image ?? "app:1")) },
        mirroring,
      )
      const first = yield* Effect.andThen(idle, get(Job, "shop"))
      yield* Effect.all([
        patchStatus(Job, { metadata, status: { active: 1 } }),
        patch(Job, "shop", Patch.merge({ spec: { parallelism: 3 } }), byHand),
        idle,
      ])
      expect(yield* get(Job, "shop")).toMatchObject({ metadata: { uid: first.metadata.uid }, spec: first.spec })
      expect(yield* becomes({ image: "app:2" })).toEqual([])
      expect((yield* get(Job, "shop")).spec?.template.spec?.containers[0]?.image).toBe("app:2")
    },
  )

  onCluster("recreates only what asks for it, and never a claim unless that is allowed", function* () {
    const annotations = (spec) => (spec.recreate ? { "sync.kubeverb.dev/recreate": "true" } : {})
    const reconcile = ({ spec }) =>
      Effect.all([
        own(ConfigMap, {
          metadata: { ...metadata, annotations: annotations(spec) },
          immutable: true,
          data: { a: spec.a ?? "1" },
        }),
        own(PersistentVolumeClaim, {
          metadata: { ...metadata, annotations: annotations(spec) },
          spec: { ...claim.spec, accessModes: [spec.mode ?? "ReadWriteOnce"] },
        }),
      ])
    const { idle, becomes } = yield* operate({ owns: [ConfigMap, PersistentVolumeClaim], reconcile })
    yield* idle
    expect(yield* becomes({ a: "2" })).toEqual([
      expect.stringMatching(/give it the annotation sync.kubeverb.dev\/recreate/),
    ])
    expect([yield* becomes({ recreate: true }), (yield* get(ConfigMap, "shop")).data]).toEqual([[], { a: "2" }])
    expect(yield* becomes({ mode: "ReadWriteMany" })).toEqual([
      expect.stringMatching(/needs allowDelete: \["PersistentVolumeClaim\/shop"\]/),
    ])
    expect(yield* isThere(PersistentVolumeClaim)).toBe(true)
  })

  onCluster("leaves replicas to an autoscaler, before and after that has written them", function* () {
    const leaving = { ...metadata, annotations: { "sync.kubeverb.dev/leave-fields": ".spec.replicas" } }
    const reconcile = ({ spec }) =>
      own(Deployment, {
        metadata: spec.auto ? leaving : metadata,
        spec: { ...deployment("shop", { image: spec.image ?? "a" }).spec, replicas: spec.auto ? spec.start : 4 },
      })
    const { idle, becomes, sent } = yield* operate({ owns: [Deployment], reconcile })
    const replicas = Effect.map(get(Deployment, "shop"), ({ spec }) => spec?.replicas)
    yield* idle
    expect([yield* becomes({ auto: true }), yield* replicas]).toEqual([[], 4])
    yield* scale(Deployment, "shop", 7, { fieldManager: "autoscaler" })
    expect([yield* becomes({ start: 2, image: "b" }), yield* replicas]).toEqual([[], 7])
    sent()
    expect([yield* becomes({ other: 1 }), sent()]).toEqual([[], []])
  })

  onCluster("makes a child once, whatever is lost or stale, and pruneOwned keeps it", function* () {
    const seen = new Set()
    const generate = Effect.suspend(() =>
      own(Secret, { metadata, stringData: { password: crypto.randomUUID() } }, { once: true }),
    )
    const options = {
      owns: [Secret],
      reconcile: () =>
        Effect.andThen(
          Effect.map(generate, ({ data }) => seen.add(data?.["password"])),
          pruneOwned,
        ),
    }
    const lost = Fault.loseAnswer({
      when: (request) => request.target?.kind === "Secret" && request.method === "PATCH",
      times: 1,
    })
    const { Site, becomes } = yield* operate(options, lost)
    // A second replica with no Lease, which races the first.
    const rival = yield* start([Controller.make(Site, options)])
    yield* Effect.all([becomes({ n: 1 }), rival.idle, becomes({ n: 2 })])
    expect([...seen]).toEqual([(yield* get(Secret, "shop")).data?.["password"]])
  })
})

describe("own, with once or adopt", () => {
  onCluster("is refused another controller's child, unless it moves that", function* () {
    const Site = yield* installSites()
    const writing = (name, isOn, adopts) =>
      Controller.make(Site, {
        name,
        owns: [ConfigMap],
        reconcile: ({ spec }) =>
          isOn(spec) ? own(ConfigMap, { metadata, data: { [name]: "" } }, { adopt: adopts(spec) }) : Effect.void,
      })
    const { failing } = yield* start([
      writing(
        "first",
        () => true,
        () => false,
      ),
      writing(
        "second",
        ({ step }) => step > 0,
        ({ step }) => step > 1,
      ),
    ])
    const at = Effect.fnUntraced(function* (step) {
      yield* apply(Site, { metadata, spec: { step } })
      const failures = (yield* failing).map(({ cause }) => /controller (\S+)\./.exec(String(Cause.squash(cause)))?.[1])
      return [failures, (yield* get(ConfigMap, "shop")).data]
    })
    expect([yield* at(0), yield* at(1), yield* at(2)]).toEqual([
      [[], { first: "" }],
      [["test/first"], { first: "" }],
      [["test/second"], { second: "" }],
    ])
  })

  onCluster("keeps the values of a child that lost its owner or its labels, and can then prune it", function* () {
    const child = () => ({ metadata, stringData: { password: crypto.randomUUID() } })
    const reconcile = ({ spec }) =>
      Effect.andThen(spec.off ? Effect.void : own(Secret, child(), { once: true, adopt: true }), pruneOwned)
    const { idle, becomes } = yield* operate({ owns: [{ kind: Secret, labels: { by: "us" } }], reconcile })
    const { data, metadata: first } = yield* Effect.andThen(idle, get(Secret, "shop"))
    yield* Effect.andThen(patch(Secret, "shop", Patch.merge({ metadata: { ownerReferences: null } })), idle)
    yield* Effect.andThen(patch(Secret, "shop", Patch.merge({ metadata: { labels: null } })), idle)
    const { labels, ownerReferences } = first
    expect(yield* get(Secret, "shop")).toMatchObject({ data, metadata: { labels, ownerReferences } })
    expect([yield* becomes({ off: true }), yield* isThere(Secret)]).toEqual([[], false])
  })
})

describe("pruneOwned", () => {
  onCluster("spares the children that a failed own kept the reconciler from reaching", function* () {
    const both = (key) => Effect.andThen(own(ConfigMap, { metadata, data: { [key]: "" } }), own(Secret, { metadata }))
    const reconcile = ({ spec }) =>
      Effect.all([
        Effect.ignore(both(spec.key ?? "a")),
        spec.fallback ? own(ConfigMap, { metadata }) : Effect.void,
        pruneOwned,
      ])
    const { idle, becomes } = yield* operate({ owns: [ConfigMap, Secret], reconcile })
    yield* idle
    expect([yield* becomes({ key: "not a key" }), yield* isThere(Secret)]).toEqual([[], true])
    expect((yield* list(Event)).map(({ message }) => message)).toEqual([
      "nothing is pruned while own fails for ConfigMap shop",
    ])
    expect([yield* becomes({ fallback: true }), yield* isThere(Secret)]).toEqual([[], false])
  })

  onCluster("deletes only what this controller made, and nothing that is protected", function* () {
    const foreign = (Site, site) =>
      create(
        ConfigMap,
        { metadata: { name: "theirs", ownerReferences: [ownerReference(Site, site, { controller: true })] } },
        { fieldManager: "another-controller" },
      )
    const retention = { persistentVolumeClaimRetentionPolicy: { whenDeleted: "Delete" }, volumeClaimTemplates: [claim] }
    const all = Effect.all([
      own(ConfigMap, { metadata }),
      own(ConfigMap, { metadata: { name: "kept", annotations: { "sync.kubeverb.dev/prune": "false" } } }),
      own(Secret, { metadata }),
      own(PersistentVolumeClaim, claim),
      own(PersistentVolumeClaim, { ...claim, metadata: { name: "scratch" } }),
      own(StatefulSet, { metadata, spec: { ...deployment("shop").spec, ...retention } }),
    ])
    const options = {
      owns: [ConfigMap, Secret, PersistentVolumeClaim, StatefulSet],
      allowDelete: ["PersistentVolumeClaim/scratch"],
      reconcile: ({ spec }) => Effect.andThen(spec.off ? Effect.void : all, pruneOwned),
    }
    const { idle, becomes } = yield* operate(options, undefined, foreign)
    const secret = yield* Effect.andThen(idle, get(Secret, "shop"))
    yield* create(PersistentVolumeClaim, {
      ...claim,
      metadata: { name: "below", ownerReferences: [ownerReference(Secret, secret)] },
    })
    expect(yield* becomes({ off: true })).toEqual([])
    const kept = [[ConfigMap, "theirs"], [ConfigMap, "kept"], [PersistentVolumeClaim], [StatefulSet], [Secret]]
    const states = yield* Effect.forEach([...kept, [ConfigMap], [PersistentVolumeClaim, "scratch"]], ([kind, name]) =>
      isThere(kind, name),
    )
    expect(states).toEqual([...kept.map(() => true), false, false])
    expect((yield* list(Event)).filter(({ reason }) => reason === "NotPruned")).toHaveLength(3)
  })

  onCluster("acts once the reconcile has succeeded, and not after a request that failed in passing", function* () {
    let isDown = false
    const outage = Fault.fail({ code: 503 }, { when: (request) => isDown && request.target?.name === "settings" })
    const wanted = Effect.andThen(get(Secret, "settings"), own(ConfigMap, { metadata }))
    const reconcile = ({ spec }) =>
      Effect.all([pruneOwned, spec.fails ? Effect.fail(new Error("broken")) : Effect.ignore(wanted)])
    yield* apply(Secret, { metadata: { name: "settings" } })
    const { idle, becomes } = yield* operate({ owns: [ConfigMap], reconcile }, outage)
    const child = yield* Effect.andThen(idle, get(ConfigMap, "shop"))
    expect([yield* becomes({ n: 1 }), yield* becomes({ fails: true })]).toEqual([[], ["broken"]])
    isDown = true
    expect([yield* becomes({ fails: false }), yield* get(ConfigMap, "shop")]).toEqual([
      [expect.stringMatching(/nothing is pruned/)],
      child,
    ])
    isDown = false
    yield* remove(Secret, "settings")
    expect([yield* becomes({ n: 2 }), yield* isThere(ConfigMap)]).toEqual([[], false])
  })
})
