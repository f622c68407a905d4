// Makes random writes in a reconcile, between random edits by others. Each write that is skipped is sent as a dry run.
import { apply } from "@kubeverb/apply"
import { KubeError, Middleware, Transport } from "@kubeverb/core"
import { create, get, getOption, Patch, patch, remove, replace } from "@kubeverb/crud"
import {
  ConfigMap,
  Deployment,
  NetworkPolicy,
  Role,
  Secret,
  Service,
  ServiceAccount,
  StatefulSet,
} from "@kubeverb/kinds"
import { dryRun } from "@kubeverb/middleware"
import { Controller, own, uncached } from "@kubeverb/operator"
import { applyStatus, patchStatus, setCondition } from "@kubeverb/patch-status"
import { installCrd } from "@kubeverb/test/cluster"
import { Effect, Option } from "effect"
import { expect } from "vitest"
import { makeWorld } from "./world.ts"

const text = { type: "string" }
const item = { type: "object", required: ["name"], properties: { name: text, port: { type: "integer", default: 80 } } }
const fields = {
  type: "object",
  properties: {
    plain: text,
    nullable: { ...text, nullable: true },
    defaulted: { ...text, default: "d" },
    size: { "x-kubernetes-int-or-string": true },
    atomicList: { type: "array", items: item },
    env: { type: "array", items: item, "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["name"] },
    set: { type: "array", items: text, "x-kubernetes-list-type": "set" },
    selector: { type: "object", additionalProperties: text },
    atomicMap: { type: "object", additionalProperties: text, "x-kubernetes-map-type": "atomic" },
    nested: { type: "object", properties: { a: { ...text, default: "1" }, b: text } },
    free: { type: "object", "x-kubernetes-preserve-unknown-fields": true },
    conditions: { type: "array", items: { type: "object", "x-kubernetes-preserve-unknown-fields": true } },
  },
}

/** Each field's values. A function has choices of its own, and any field may be left out. */
const shapes = (one: (...values) => unknown, some: (fields) => unknown) => {
  const map = () => one({}, { a: "1" }, { a: "2" }, { a: "1", b: "" }, { b: "" })
  const items = () =>
    one(
      [],
      [{ name: "a" }],
      [{ name: "a", port: 80 }],
      [{ name: "b", port: 0 }, { name: "a" }],
      [{ name: "a" }, { name: "b" }],
    )
  const quantities = () => one({}, { memory: "1Gi" }, { memory: "1024Mi" }, { cpu: 0.5 }, { cpu: "500m" })
  const custom = () =>
    some({
      plain: () => one("", "1Gi", "1024Mi"),
      nullable: () => one(null, "x"),
      defaulted: () => one("d", "e", null),
      size: () => one(1, "1", 0),
      atomicList: items,
      env: items,
      set: () => one([], ["a"], ["a", "b"], ["b", "a"]),
      selector: map,
      atomicMap: map,
      nested: () => one({}, { a: "1" }, { b: "2" }),
      free: () => one({}, { list: [] }, { list: [1] }, { deep: {} }, { deep: { a: null } }, { deep: { a: 1 } }),
    })
  const container = () => ({
    name: "web",
    image: one("web:1", "web:2"),
    ...some({
      args: () => one([], ["a"], ["a", "b"]),
      env: () =>
        one(
          [],
          [{ name: "A", value: "" }],
          [{ name: "A", value: "1" }, { name: "B" }],
          [{ name: "B", valueFrom: { fieldRef: { fieldPath: "metadata.name" } } }],
        ),
      ports: () =>
        one(
          [],
          [{ containerPort: 53 }],
          [{ containerPort: 53, protocol: "UDP" }],
          [
            { containerPort: 53, protocol: "TCP" },
            { containerPort: 53, protocol: "UDP" },
          ],
        ),
      volumeMounts: () => [],
      resources: () => some({ limits: quantities }),
      securityContext: () =>
        one({}, { privileged: false }, { capabilities: { drop: [] } }, { capabilities: { drop: ["ALL"] } }),
      stdin: () => one(true, false),
      imagePullPolicy: () => one("", "Always", "IfNotPresent"),
    }),
  })
  const labels = { app: "x" }
  const pods = () => ({
    selector: { matchLabels: labels },
    template: {
      metadata: { labels },
      spec: {
        containers: [container()],
        ...some({
          nodeSelector: map,
          tolerations: () => one([], [{ operator: "Exists" }]),
          volumes: () => one([], [{ name: "v", emptyDir: {} }]),
          imagePullSecrets: () => one([], [{ name: "a" }]),
        }),
      },
    },
    ...some({ replicas: () => one(0, 1, 2, null) }),
  })
  const rolling = { type: "RollingUpdate", rollingUpdate: { maxSurge: "25%", maxUnavailable: "25%" } }
  const claim = {
    metadata: { name: "data" },
    spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1024Mi" } } },
  }
  return {
    metadata: () => some({ labels: map, annotations: map, finalizers: () => [] }),
    status: custom,
    Thing: () => some({ spec: custom }),
    ConfigMap: () => some({ data: () => one(map(), { a: "1Gi" }, { a: "1024Mi" }) }),
    Secret: () =>
      one(some({ data: () => one({}, { a: "MQ==" }, { a: "" }) }), { stringData: one({ a: "1" }, { a: "2" }) }),
    ServiceAccount: () =>
      some({
        imagePullSecrets: () => one([], [{ name: "a" }]),
        secrets: () => one([], [{ name: "a" }]),
        automountServiceAccountToken: () => one(true, false),
      }),
    Role: () =>
      some({
        rules: () => one([], null, [{ apiGroups: [""], resources: ["pods"], verbs: ["get"], resourceNames: [] }]),
      }),
    NetworkPolicy: () => ({
      spec: {
        podSelector: one({}, { matchLabels: {} }, { matchLabels: labels }),
        ...some({
          ingress: () => one([], [{}], [{ ports: [{ port: 80 }] }], [{ ports: [] }]),
          policyTypes: () => one([], ["Ingress"], ["Egress"]),
        }),
      },
    }),
    Service: () => ({
      spec: {
        ports: one([{ port: 80 }], [{ port: 80, targetPort: 8080 }], [{ port: 80, protocol: "TCP", targetPort: 80 }]),
        ...some({ selector: map, externalIPs: () => one([], ["192.0.2.1"]) }),
      },
    }),
    Deployment: () => ({
      spec: {
        ...pods(),
        ...some({ strategy: () => one({}, rolling, { type: "RollingUpdate" }), paused: () => one(true, false) }),
      },
    }),
    StatefulSet: () => ({ spec: { ...pods(), volumeClaimTemplates: [claim] } }),
  }
}

/**
 * `own` leaves the stored hash alone while the values show that nothing has changed. And the server raises the generation
 * of a NetworkPolicy at each write of an empty list, which it then does not store.
 */
const comparable = ({ metadata, ...object }) => ({
  ...object,
  metadata: {
    ...metadata,
    generation: object.kind === "NetworkPolicy" ? undefined : metadata.generation,
    annotations: { ...metadata.annotations, "kubeverb.dev/applied-hash": undefined },
    managedFields: Object.fromEntries(
      (metadata.managedFields ?? []).map(({ manager, operation, subresource, fieldsV1 }) => [
        `${manager} ${operation} ${subresource}`,
        fieldsV1,
      ]),
    ),
  },
})

/** It returns how many writes of each sort were skipped. */
export const checkSkips = Effect.fnUntraced(function* (seed: number, objects: number) {
  const { pick, chance } = makeWorld(seed)
  const some = (choices) =>
    Object.fromEntries(
      Object.entries(choices)
        .filter(() => chance(0.35))
        .map(([name, make]) => [name, make()]),
    )
  const shape = shapes((...values) => pick(values), some)
  const schema = { openAPIV3Schema: { type: "object", properties: { spec: fields, status: fields } } }
  const Thing = yield* installCrd("Thing", "things", { schema, subresources: { status: {} } })
  const builtIn = [ConfigMap, Secret, ServiceAccount, Role, NetworkPolicy, Service, Deployment, StatefulSet]
  const server = yield* Transport
  const outside = Effect.provideService(Transport, server)
  const skipped: Record<string, number> = {}
  let sent = 0

  const writesTo = (kind, name, options = {}) => {
    const object = { ...shape[kind.kind](), metadata: { name, ...shape.metadata() } }
    const status = { metadata: { name }, status: shape.status() }
    const forced = { ...options, force: true }
    return {
      own: own(kind, object),
      apply: apply(kind, object, forced),
      merge: patch(kind, name, Patch.merge(object), options),
      replace: Effect.flatMap(get(kind, name), (found) =>
        replace(kind, chance(0.5) ? found : { ...found, ...object, metadata: found.metadata }, options),
      ),
      ...(kind === Thing
        ? {
            applyStatus: applyStatus(kind, status, forced),
            patchStatus: patchStatus(kind, status, options),
            condition: setCondition(kind, name, { type: "Ready", status: pick(["True", "False"]) }, options),
          }
        : { strategic: patch(kind, name, Patch.strategic(object), options) }),
    }
  }

  const exercise = Effect.fnUntraced(function* (kind, name) {
    const story: Array<string> = []
    const sorts = Object.keys(writesTo(kind, name))
    const usual = pick(["own", "own", "apply", ...sorts])
    let last = { sort: pick(["own", "apply"]), writes: writesTo(kind, name) }
    for (let step = 0; step < 12; step++) {
      if (step > 0 && chance(0.35)) {
        const fieldManager = pick(["other", "third", "skips/configmap"])
        const sort = pick(
          sorts.filter((each) => each !== "own" && (fieldManager !== "skips/configmap" || !each.startsWith("apply"))),
        )
        story.push(`${fieldManager}: ${sort}`)
        yield* Effect.ignore(outside(chance(0.05) ? remove(kind, name) : writesTo(kind, name, { fieldManager })[sort]))
      }
      // The cache learns what the server holds from this read.
      const stored = Option.getOrUndefined(yield* uncached(getOption(kind, name)))
      if (step > 0 && chance(0.4)) last = { sort: chance(0.6) ? usual : pick(sorts), writes: writesTo(kind, name) }
      const isRemoval = chance(0.04)
      const write = isRemoval ? remove(kind, name) : last.writes[last.sort]
      const sort = isRemoval ? "remove" : last.sort
      story.push(sort)
      const before = sent
      const outcome = yield* Effect.result(write)
      if (sent > before) continue
      const what = `seed ${seed}, ${kind.kind} ${name}: ${story.join(", ")}`
      if (outcome._tag === "Failure") {
        if (isRemoval) expect([stored, KubeError.isObjectMissing(outcome.failure)], what).toEqual([undefined, true])
        continue
      }
      skipped[sort] = (skipped[sort] ?? 0) + 1
      const again = sort === "replace" ? replace(kind, outcome.success) : write
      const rehearsed = yield* uncached(again).pipe(Middleware.around(dryRun()))
      expect(sent, what).toBeGreaterThan(before)
      expect(outcome.success, what).toEqual(stored)
      expect(comparable(rehearsed), what).toEqual(comparable(stored))
    }
    yield* outside(remove(kind, name, { ignoreNotFound: true }))
  })

  const reconcile = Effect.fnUntraced(function* () {
    for (let index = 0; index < objects; index++)
      yield* exercise(pick([Thing, Thing, Thing, Deployment, ...builtIn]), `o${index}`)
  })
  const counting = Middleware.make((request, next) => {
    if (request.method !== "GET") sent++
    return next(request)
  })
  yield* create(ConfigMap, { metadata: { name: "owner" } })
  const controller = Controller.make(ConfigMap, { owns: [Thing, ...builtIn], reconcile })
  yield* Controller.reconcileOnce(controller, "owner", { operator: "skips" }).pipe(Middleware.around(counting))
  return skipped
})
