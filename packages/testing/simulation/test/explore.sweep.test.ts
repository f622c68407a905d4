// Small operators with one planted bug each, which `explore` must find from one example and its defaults. `sound`
// switches each to its twin without the bug.
import { randomUUID } from "node:crypto"
import { apply } from "@kubeverb/apply"
import { getOption, ownerReference, Patch, patch, remove, removeAll } from "@kubeverb/crud"
import { ConfigMap, Deployment, PersistentVolumeClaim as Claim, Secret, Service } from "@kubeverb/kinds"
import { ClusterRole } from "@kubeverb/kinds/rbac/v1"
import { own, pruneOwned, requeueAfter, TerminalError } from "@kubeverb/operator"
import { patchStatus, setCondition } from "@kubeverb/patch-status"
import { Clock, Effect, Option } from "effect"
import { describe, expect, it } from "vitest"
import { claim, deployment, explored, found, operating, Site } from "./sites.ts"

const ownedBy = (site, name = site.metadata.name) => ({
  name,
  ownerReferences: [ownerReference(Site, site, { controller: true })],
})
const page = ({ metadata: { name }, spec }, options = {}) =>
  own(ConfigMap, { metadata: { name }, data: { text: spec.text } }, options)
const discard = (name: string) => remove(ConfigMap, name, { ignoreNotFound: true })

const planted: Record<string, { reason: string; shows: RegExp; options: (sound: boolean) => object }> = {
  "history: a field that is removed stays": {
    reason: "HistoryMatters",
    shows: /note: null[^]*data.note should not be set/,
    options: (sound) =>
      operating({
        owns: [ConfigMap],
        reconcile: Effect.fn(function* (site) {
          const { name } = site.metadata
          yield* page(site)
          yield* patch(ConfigMap, name, Patch.merge({ data: { note: site.spec.note ?? (sound ? null : undefined) } }))
        }),
      }),
  },
  "history: a child is created and never updated": {
    reason: "HistoryMatters",
    shows: /data.text should be "open2", but is "open"/,
    options: (sound) => operating({ owns: [ConfigMap], reconcile: (site) => page(site, { once: !sound }) }),
  },
  "history: the child of a list's item outlives the item": {
    reason: "HistoryMatters",
    shows: /ConfigMap default\/shop-example should not exist/,
    options: (sound) =>
      operating({
        owns: [ConfigMap],
        reconcile: Effect.fn(function* ({ metadata: { name }, spec: { aliases = [] } }) {
          for (const alias of aliases) yield* own(ConfigMap, { metadata: { name: `${name}-${alias}` } })
          if (sound) yield* pruneOwned
        }),
      }),
  },
  "history: zero is taken for absent": {
    reason: "HistoryMatters",
    shows: /spec.replicas should be/,
    options: (sound) =>
      operating({
        owns: [Deployment],
        reconcile: Effect.fn(function* ({ metadata: { name }, spec: { replicas = 1 } }) {
          const live = Option.getOrUndefined(yield* getOption(Deployment, name))?.spec?.replicas
          yield* own(Deployment, deployment(name, { replicas: sound ? replicas : replicas || (live ?? 0) }))
        }),
      }),
  },
  "history: the status keeps an address that is gone": {
    reason: "HistoryMatters",
    shows: /status.url should not be set/,
    options: (sound) =>
      operating({
        reconcile: ({ metadata: { name }, spec }) =>
          patchStatus(Site, { metadata: { name }, status: { url: spec.public ? name : sound ? null : undefined } }),
      }),
  },
  "history: it takes two fields to show": {
    reason: "HistoryMatters",
    shows: /Secret default\/shop should not exist/,
    options: (sound) =>
      operating({
        owns: [ConfigMap, Secret],
        reconcile: Effect.fn(function* ({ metadata: { name }, spec }) {
          yield* own(ConfigMap, { metadata: { name }, data: { public: `${spec.public}`, tls: `${!!spec.tls}` } })
          if (spec.public && spec.tls) yield* own(Secret, { metadata: { name } })
          else if (sound) yield* pruneOwned
        }),
      }),
  },
  "every spec: a selector that cannot change": {
    reason: "NeverSettled",
    shows: /keeps failing[^]*immutable[^]*Patch.merge\(\{ spec: \{ tier:/,
    options: (sound) =>
      operating({
        owns: [Deployment],
        reconcile: ({ metadata: { name }, spec: { tier = "free" } }) =>
          own(Deployment, deployment(name, sound ? { args: [tier] } : { selector: { tier } })),
      }),
  },
  "every spec: an optional field is taken for granted": {
    reason: "NeverSettled",
    shows: /keeps failing[^]*tls: \{\}/,
    options: (sound) =>
      operating({
        owns: [ConfigMap],
        reconcile: Effect.fn(function* ({ metadata: { name }, spec: { tls } }) {
          const shared = sound ? tls?.issuer?.shared : tls?.issuer.shared
          yield* own(ConfigMap, { metadata: { name }, data: { shared: `${shared}` } })
        }),
      }),
  },
  "every spec: one value of an enum is retried for ever": {
    reason: "NeverSettled",
    shows: /keeps failing: no such plan[^]*tier: "custom"/,
    options: (sound) =>
      operating({
        owns: [ConfigMap],
        reconcile: (site) =>
          site.spec.tier === "custom"
            ? Effect.fail(sound ? new TerminalError({ message: "no such plan" }) : new Error("no such plan"))
            : page(site),
      }),
  },
  "drift: the kind of a child is not watched": {
    reason: "DriftNotRepaired",
    shows: /remove\(Service, "shop"\)[^]*Service default\/shop is missing/,
    options: (sound) =>
      operating({
        owns: sound ? [Service] : [],
        reconcile: (site) =>
          apply(Service, { metadata: ownedBy(site), spec: { ports: [{ port: 80 }] } }, { force: true }),
      }),
  },
  "drift: a child that has the right generation is trusted": {
    reason: "DriftNotRepaired",
    shows: /Patch.json[^]*data.text should be "open", but is "open2"/,
    options: (sound) =>
      operating({
        owns: [ConfigMap],
        reconcile: Effect.fn(function* ({ metadata: { name, generation }, spec }) {
          const annotations = { generation: `${generation}` }
          const live = Option.getOrUndefined(yield* getOption(ConfigMap, name))
          if (!sound && live?.metadata.annotations?.["generation"] === annotations.generation) return
          yield* own(ConfigMap, { metadata: { name, annotations }, data: { text: spec.text } })
        }),
      }),
  },
  "collision: a child has a fixed name": {
    reason: "Collision",
    shows: /name: "shop-2"[^]*ConfigMap default\/settings/,
    options: (sound) =>
      operating({
        owns: [ConfigMap],
        reconcile: ({ metadata: { name } }) => own(ConfigMap, { metadata: { name: sound ? name : "settings" } }),
      }),
  },
  "collision: a cluster-wide name leaves out the namespace": {
    reason: "Collision",
    shows: /namespace: "default-2"[^]*ClusterRole shop is missing/,
    options: (sound) => {
      const nameOf = ({ metadata: { name, namespace } }) => (sound ? `${namespace}.${name}` : name)
      const cleanup = (site) => remove(ClusterRole, nameOf(site), { ignoreNotFound: true })
      const reconcile = (site) => apply(ClusterRole, { metadata: { name: nameOf(site) } })
      return operating({ reconcile, finalizer: { name: "example.com/role", cleanup } }, Site, { allNamespaces: true })
    },
  },
  "collision: a cleanup takes the neighbour's objects": {
    reason: "Collision",
    shows: /remove\(Site, "shop-2"\)[^]*ConfigMap default\/shop is missing/,
    options: (sound) => {
      const labelsOf = ({ metadata }) => ({ site: sound ? metadata.name : "yes" })
      return operating({
        reconcile: (site) => apply(ConfigMap, { metadata: { name: site.metadata.name, labels: labelsOf(site) } }),
        finalizer: { name: "example.com/pages", cleanup: (site) => removeAll(ConfigMap, { labels: labelsOf(site) }) },
      })
    },
  },
  "deletion: the cleanup needs a child that only some specs have": {
    reason: "NeverSettled",
    shows: /the deletion of Site default\/shop keeps failing[^]*public: false/,
    options: (sound) =>
      operating({
        reconcile: ({ metadata: { name }, spec }) =>
          spec.public === false ? discard(name) : apply(ConfigMap, { metadata: { name } }),
        finalizer: {
          name: "example.com/page",
          cleanup: ({ metadata: { name } }) => remove(ConfigMap, name, { ignoreNotFound: sound }),
        },
      }),
  },
  "deletion: a claim that an earlier spec made keeps the finalizer for ever": {
    reason: "DeletionIncomplete",
    shows: /tier: null[^]*remove\(Site, "shop"\)[^]*Site default\/shop should not exist/,
    options: (sound) => ({
      ...operating({
        reconcile: ({ metadata: { name }, spec }) => (spec.tier === "paid" ? apply(Claim, claim(name)) : Effect.void),
        finalizer: {
          name: "example.com/data",
          cleanup: Effect.fn(function* ({ metadata: { name }, spec }) {
            if (sound || spec.tier === "paid") yield* remove(Claim, name, { ignoreNotFound: true })
            if (Option.isSome(yield* getOption(Claim, name))) yield* requeueAfter("3 seconds")
          }),
        },
      }),
      cluster: { objects: [Site.definition], workloads: true },
    }),
  },
  "deletion: after an edit, the cleanup writes the old page back": {
    reason: "DeletionIncomplete",
    shows: /remove\(Site, "shop"\)[^]*ConfigMap default\/shop-open should not exist/,
    options: (sound) => ({
      ...operating({}),
      program: Effect.suspend(() => {
        const first = new Map()
        const cleanup = ({ metadata: { name }, spec }) =>
          sound || first.get(name) === spec.text
            ? Effect.void
            : apply(ConfigMap, { metadata: { name: `${name}-${first.get(name)}` } })
        const reconcile = (site) => {
          if (!first.has(site.metadata.name)) first.set(site.metadata.name, site.spec.text)
          return page(site)
        }
        return operating({ owns: [ConfigMap], reconcile, finalizer: { name: "example.com/page", cleanup } }).program
      }),
    }),
  },
  "restart: a password is kept only in memory": {
    reason: "ChangedByRestart",
    shows: /Secret default\/shop: data.password has another value/,
    options: (sound) => ({
      ...operating({}),
      program: Effect.suspend(() => {
        const stringData = { password: randomUUID() }
        const reconcile = ({ metadata: { name } }) => own(Secret, { metadata: { name }, stringData }, { once: sound })
        return operating({ owns: [Secret], reconcile }).program
      }),
    }),
  },
  "restart: the pods are stamped with the operator's start": {
    reason: "ChangedByRestart",
    shows: /args\[0\] should be "2030/,
    options: (sound) => ({
      ...operating({}),
      program: Effect.flatMap(Clock.currentTimeMillis, (started) => {
        const reconcile = ({ metadata: { name, creationTimestamp } }) =>
          own(Deployment, deployment(name, { args: [sound ? creationTimestamp : new Date(started).toISOString()] }))
        return operating({ owns: [Deployment], reconcile }).program
      }),
    }),
  },
  "faults: an edit is marked as done before its second write": {
    reason: "Diverged",
    shows: /Faults:[^]*Secret default\/shop: data.text has another value/,
    options: (sound) =>
      operating({
        owns: [ConfigMap, Secret],
        reconcile: Effect.fn(function* (site) {
          const { name } = site.metadata
          const secret = own(Secret, { metadata: { name }, stringData: { text: site.spec.text } })
          const live = Option.getOrUndefined(yield* getOption(ConfigMap, name))
          yield* page(site)
          yield* sound || live === undefined || live.data?.["text"] === site.spec.text ? secret : Effect.ignore(secret)
          yield* setCondition(Site, name, { type: "Ready", status: "True", reason: "Written" })
        }),
      }),
  },
}

describe.each(Object.entries(planted))("%s", (_, { reason, shows, options }) => {
  it("is found", async () => {
    const { findings, message } = await found(options(false))
    expect(
      findings.filter((each) => each.reason._tag === reason).map((each) => each.message),
      message,
    ).toContainEqual(expect.stringMatching(shows))
  })

  it("and its twin passes", async () => {
    const { changes, faultRuns } = await explored(options(true))
    expect([changes.tried, faultRuns > 0]).toEqual([changes.possible, true])
  })
})
