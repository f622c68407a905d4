import { get, Patch, patch, remove } from "@kubeverb/crud"
import { Deployment, Service, StatefulSet } from "@kubeverb/kinds"
import { Controller, own } from "@kubeverb/operator"
import { controlPlane, onCluster } from "@kubeverb/test/cluster"
import { runs } from "@kubeverb/test/sweep"
import { Cause, Effect } from "effect"
import { expect } from "vitest"
import { makeWorld } from "./model/world.ts"
import { createSite, installSites, start } from "./support.ts"

const { pick, chance } = makeWorld(1)
const some = (fields) =>
  Object.fromEntries(
    Object.entries(fields)
      .filter(() => chance(0.4))
      .map(([name, values]) => [name, pick(values)]),
  )
const labels = { app: "shop" }
const secretRef = { secretKeyRef: { name: "s", key: "k" } }

const template = () => ({
  metadata: { labels },
  spec: {
    containers: [
      {
        name: "web",
        image: pick(["web:1", "web:2"]),
        ...some({
          ports: [
            [{ name: "http", containerPort: 80 }],
            [{ name: "http", containerPort: 8080 }],
            [{ containerPort: 53, protocol: "UDP" }],
          ],
          env: [[{ name: "A", value: "1" }], [{ name: "A", valueFrom: secretRef }], [{ name: "B", value: "2" }]],
          readinessProbe: [{ httpGet: { port: 80 } }, { tcpSocket: { port: 80 } }, { exec: { command: ["true"] } }],
          resources: [
            { limits: { memory: "1Gi" } },
            { requests: { memory: "2Gi" } },
            { requests: { memory: "512Mi" } },
          ],
        }),
      },
    ],
    ...some({
      volumes: [[{ name: "v", emptyDir: {} }], [{ name: "v", configMap: { name: "c" } }]],
      nodeSelector: [{ a: "1" }, { b: "2" }],
    }),
  },
})

/** A spec for each kind. People edit by laying a part of another one over what is stored. */
const specs = {
  Deployment: () => ({
    selector: { matchLabels: labels },
    template: template(),
    ...some({
      replicas: [0, 2],
      strategy: [
        { type: "Recreate" },
        { type: "RollingUpdate" },
        { rollingUpdate: { maxSurge: 0 } },
        { rollingUpdate: { maxUnavailable: 0 } },
      ],
      minReadySeconds: [5, 100],
      progressDeadlineSeconds: [50, 700],
    }),
  }),
  StatefulSet: () => ({
    selector: { matchLabels: labels },
    template: template(),
    ...some({
      replicas: [0, 2],
      updateStrategy: [
        { type: "OnDelete" },
        { type: "RollingUpdate", rollingUpdate: { partition: 1 } },
        { type: "RollingUpdate" },
      ],
    }),
    ...(chance(0.1) && { podManagementPolicy: "Parallel" }),
  }),
  Service: () => ({
    ports: pick([
      [{ port: 80 }],
      [{ name: "web", port: 80 }],
      [{ name: "web", port: 81 }],
      [
        { name: "web", port: 80, targetPort: 8080 },
        { name: "dns", port: 53, protocol: "UDP" },
      ],
    ]),
    ...some({ selector: [labels, { app: "other" }], sessionAffinity: ["ClientIP", "None"] }),
    ...pick([
      {},
      {},
      { type: "ClusterIP" },
      { type: "NodePort" },
      { type: "NodePort", externalTrafficPolicy: "Local" },
    ]),
    ...(chance(0.05) && { clusterIP: "None", type: "ClusterIP", externalTrafficPolicy: undefined }),
  }),
}

/** Whether each wanted value is stored. A list may also hold items that somebody has added. */
const holds = (wanted, stored) => {
  if (Array.isArray(wanted)) return wanted.every((item) => stored?.some((each) => holds(item, each)))
  if (typeof wanted !== "object") return wanted === undefined || wanted === stored
  return stored !== undefined && Object.entries(wanted).every(([name, value]) => holds(value, stored[name]))
}

onCluster("own converges, or says what to do, between random edits by hand", function* () {
  const Site = yield* installSites()
  const owns = [Deployment, StatefulSet, Service]
  const metadata = { name: "shop" }
  let wanted
  const reconcile = () => (wanted ? own(wanted.kind, { metadata, spec: wanted.spec }, wanted.options) : Effect.void)
  const { failing } = yield* start([Controller.make(Site, { owns, reconcile })])
  yield* createSite(Site, "shop")
  const counts = { edits: 0, converged: 0, advised: 0 }
  for (let round = 0; round < runs(controlPlane ? 30 : 90); round++) {
    const kind = owns[round % 3]!
    const story: Array<unknown> = []
    for (let step = 0; step < 8; step++) {
      if (step === 0 || chance(0.4)) {
        let spec = specs[kind.kind]()
        while (spec.minReadySeconds > spec.progressDeadlineSeconds) spec = specs[kind.kind]()
        wanted = { kind, spec, options: { revertEdits: chance(0.2) } }
        story.push(["wanted", spec])
        yield* patch(Site, "shop", Patch.merge({ spec: { step: `${round} ${step}` } }))
      } else {
        const edit = { spec: Object.fromEntries(Object.entries(specs[kind.kind]()).filter(() => chance(0.5))) }
        const fieldManager = pick(["kubectl-edit", "kubectl-patch", "k9s"])
        const isStored = yield* Effect.isSuccess(
          patch(kind, "shop", pick([Patch.merge, Patch.strategic])(edit), { fieldManager }),
        )
        if (isStored) story.push([`edit ${++counts.edits}`, edit.spec])
      }
      const [failure] = yield* failing
      const what = `${kind.kind}: ${story.map((each) => JSON.stringify(each)).join("\n")}`
      if (failure) {
        // Only an immutable field may stop it.
        expect((Cause.squash(failure.cause) as Error).message, what).toMatch(
          /To have own recreate it, give it the annotation/,
        )
        counts.advised++
      } else {
        expect(holds(wanted.spec, (yield* get(kind, "shop")).spec), what).toBe(true)
        counts.converged++
      }
    }
    wanted = undefined
    yield* Effect.andThen(remove(kind, "shop"), failing)
  }
  expect(counts.edits).toBeGreaterThan(60)
  expect(counts.converged).toBeGreaterThan(5 * counts.advised)
})
