// Small operators with one planted bug each. `sound` switches each to its twin without the bug.
import { apply } from "@kubeverb/apply"
import { KubeError } from "@kubeverb/core"
import { create, get, getOption, list, ownerReference, remove, removeFinalizer } from "@kubeverb/crud"
import { ConfigMap, Secret } from "@kubeverb/kinds"
import { own, pruneOwned, requeueAfter } from "@kubeverb/operator"
import { patchStatus } from "@kubeverb/patch-status"
import { informer, watch } from "@kubeverb/watch"
import { Clock, Effect, Option, Stream } from "effect"
import { describe, expect, it } from "vitest"
import { add, App, Dns, dns, drop, edit, fails, metadata, operate, passes } from "./support.ts"

const setStatus = (status) => patchStatus(App, { metadata, status })
const ownedBy = (app, more = {}) => ({ ownerReferences: [ownerReference(App, app, { controller: true })], ...more })
/** An operator written on a bare watch. It starts over after any failure. */
const onEach = (tags: Array<string>, handle) =>
  Stream.runForEach(watch(App), (event) => (tags.includes(event._tag) ? handle(event) : Effect.void))

const planted: Record<string, { reason: string; fault?: string; scenario: (sound: boolean) => object }> = {
  "intermediate state: it takes the first child for proof of the second": {
    reason: "Diverged",
    scenario: (sound) => ({
      steps: [add()],
      program: operate({
        owns: [ConfigMap, Secret],
        reconcile: Effect.fn(function* () {
          if (!sound && Option.isSome(yield* getOption(ConfigMap, "shop"))) return
          yield* Effect.all([own(ConfigMap, { metadata }), own(Secret, { metadata })])
        }),
      }),
    }),
  },
  "intermediate state: it records the work as done before doing it": {
    reason: "Diverged",
    scenario: (sound) => ({
      steps: [add({ text: "a" })],
      program: operate({
        owns: [ConfigMap],
        reconcile: ({ metadata: { generation }, spec, status }) => {
          const work = [own(ConfigMap, { metadata, data: spec }), setStatus({ observedGeneration: generation })]
          return status?.observedGeneration === generation ? Effect.void : Effect.all(sound ? work : work.toReversed())
        },
      }),
    }),
  },
  "intermediate state: it repeats an outside call whose result it had not stored": {
    reason: "Diverged",
    fault: "Crash",
    scenario: (sound) => ({
      steps: [add()],
      outside: dns,
      program: onEach(["Added"], ({ object }) =>
        Effect.gen(function* () {
          const records = yield* Dns
          if (!object.status?.registered && !(sound && records.includes("shop"))) records.push("shop")
          yield* setStatus({ registered: true })
        }),
      ),
    }),
  },
  "intermediate state: it removes its finalizer before it has cleaned up": {
    reason: "Diverged",
    scenario: (sound) => {
      const name = "example.com/shared"
      const cleanup = [remove(ConfigMap, "shop", { ignoreNotFound: true }), removeFinalizer(App, "shop", name)]
      return {
        steps: [add(), drop],
        program: operate({
          reconcile: () => apply(ConfigMap, { metadata }),
          finalizer: { name, cleanup: () => Effect.all(sound ? cleanup : cleanup.toReversed()) },
        }),
      }
    },
  },
  "stale state: it counts its children in a cache that lacks its own write": {
    reason: "Diverged",
    scenario: (sound) => {
      const reconcile = (children) => (app) =>
        Effect.gen(function* () {
          if ((yield* children).length === 0)
            yield* create(ConfigMap, { metadata: ownedBy(app, { generateName: "worker-" }) })
          yield* setStatus({ workers: 1 })
        })
      const onInformer = Effect.flatMap(informer(ConfigMap), (cache) =>
        onEach(["Added", "Modified"], ({ object }) => reconcile(cache.list())(object)),
      )
      return {
        steps: [add()],
        program: sound ? operate({ owns: [ConfigMap], reconcile: reconcile(list(ConfigMap)) }) : onInformer,
      }
    },
  },
  "stale state: on an old deletion it deletes the data of a successor": {
    reason: "InvariantBroken",
    fault: "WatchLag",
    scenario: (sound) => {
      const install = Effect.flatMap(add(), ({ metadata: { uid } }) =>
        apply(ConfigMap, { metadata, data: { owner: uid! } }),
      )
      const cleanUp = Effect.fn(function* ({ object }) {
        const {
          data,
          metadata: { resourceVersion },
        } = yield* get(ConfigMap, "shop")
        if (!sound || data?.["owner"] === object.metadata.uid)
          yield* remove(ConfigMap, "shop", { preconditions: { resourceVersion } })
      })
      const invariant = Effect.gen(function* () {
        const [apps, maps] = [yield* list(App), yield* list(ConfigMap)]
        return !apps[0]?.status?.live || maps.length > 0
      })
      const goLive = Effect.andThen(install, setStatus({ live: true }))
      // The data outlives a deletion that the operator missed, until the successor takes it over.
      return { steps: [goLive, Effect.andThen(drop, goLive)], invariant, program: onEach(["Deleted"], cleanUp) }
    },
  },
  "unobserved state: it cleans up on a Deleted event, with no finalizer": {
    reason: "Diverged",
    scenario: (sound) => {
      const [write, clean] = [apply(ConfigMap, { metadata }), remove(ConfigMap, "shop", { ignoreNotFound: true })]
      const twin = operate({ reconcile: () => write, finalizer: { name: "example.com/clean", cleanup: () => clean } })
      return {
        steps: [add(), drop],
        program: sound ? twin : onEach(["Added", "Deleted"], ({ _tag }) => (_tag === "Added" ? write : clean)),
      }
    },
  },
  "unobserved state: it deletes only the child that it saw leave the spec": {
    reason: "Diverged",
    scenario: (sound) => ({
      steps: [add({ page: "a" }), edit({ page: "b" })],
      program: Effect.suspend(() => {
        let last: string | undefined
        const reconcile = Effect.fn(function* ({ spec }) {
          yield* own(ConfigMap, { metadata: { name: spec.page } })
          if (sound) yield* pruneOwned
          else if (last && last !== spec.page) yield* remove(ConfigMap, last, { ignoreNotFound: true })
          last = spec.page
        })
        return operate({ owns: [ConfigMap], reconcile })
      }),
    }),
  },
  "a swallowed error": {
    reason: "Diverged",
    fault: "ServerError",
    scenario: (sound) => {
      const write = create(Secret, { metadata })
      const reconcile = () =>
        sound ? Effect.catchIf(write, KubeError.isAlreadyExists, () => Effect.void) : Effect.ignore(write)
      return { steps: [add()], program: operate({ reconcile }) }
    },
  },
  "a lost answer: it creates a second child under a generated name": {
    reason: "Diverged",
    fault: "LostAnswer",
    scenario: (sound) => ({
      steps: [add()],
      program: operate({
        reconcile: Effect.fn(function* (app) {
          if ((yield* list(Secret)).length > 0) return
          const write = create(Secret, { metadata: ownedBy(app, { generateName: "key-" }) })
          yield* sound ? write : Effect.retry(write, { times: 3 })
        }),
      }),
    }),
  },
  "a hot loop: each status write brings the next": {
    reason: "NeverSettled",
    scenario: (sound) => ({
      steps: [add()],
      program: onEach(["Added", "Modified"], ({ object }) =>
        Effect.flatMap(Clock.currentTimeMillis, (now) =>
          sound && object.status ? Effect.void : setStatus({ checked: new Date(now).toISOString() }),
        ),
      ),
    }),
  },
  "a hot loop: it polls with no pause": {
    reason: "NeverSettled",
    scenario: (sound) => ({
      steps: [add()],
      program: operate({
        reconcile: () => Effect.andThen(getOption(Secret, "late"), requeueAfter(sound ? "1 minute" : 0)),
      }),
    }),
  },
}

describe.each(Object.entries(planted))("%s", (_, { reason, fault, scenario }) => {
  it("is found", async () => {
    const error = await fails(scenario(false))
    expect(error.reason._tag, error.message).toBe(reason)
    expect(error.faults.length).toBe(reason === "NeverSettled" ? 0 : 1)
    if (fault) expect(error.faults[0]?._tag, error.message).toBe(fault)
  })

  it("and its twin passes", async () => {
    const { singleFaults, combinations } = await passes(scenario(true))
    expect([singleFaults.tried, combinations]).toEqual([singleFaults.possible, 50])
  })
})
