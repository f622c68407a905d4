// Runs random reconcilers on the model under random disturbances, and checks the cache's invariants.
import { isDeepStrictEqual } from "node:util"
import { KubeError, Transport } from "@kubeverb/core"
import {
  create,
  getOption,
  list,
  listPage,
  metadataOnly,
  Patch,
  patch,
  remove,
  removeAll,
  replace,
} from "@kubeverb/crud"
import { ConfigMap, Secret } from "@kubeverb/kinds"
import { Controller, Operator, uncached } from "@kubeverb/operator"
import { Effect, Option } from "effect"
import { type Entry, makeServer, merge, OnWrite } from "./server.ts"
import { makeWorld } from "./world.ts"

const names = ["a", "b", "c"]
const primaries = ["p", "q", "r"]
const tiers = ["web", "db"]
const web = { kind: ConfigMap, labels: { tier: "web" } }
const readSets = [[ConfigMap], [ConfigMap], [web], [web, metadataOnly(ConfigMap)], [ConfigMap, web]]

const stampOf = (object) => object?.metadata.generation
const describe = (object) => (object ? `state ${stampOf(object)}` : "nothing")

/** It throws the first violation. */
export const checkModel = (seed: number) => {
  const world = makeWorld(seed)
  const { pick, chance, below } = world
  const isOpaque = chance(0.1)
  const server = makeServer(world, { isOpaque })
  const reads = pick(readSets)
  // A change outside the selectors is reported to nobody.
  const isWatched = (object) =>
    object !== undefined && (reads.length > 1 || reads[0] !== web || object.metadata.labels?.tier === "web")
  const violations: Array<string> = []
  const report = (text) => violations.push([text, ...world.log.slice(-80)].join("\n"))
  const counts = { reconciles: 0, unchanged: 0 }
  let budget = 0
  let lastActivity = 0

  // Reads never go back: for each name, the place in its history that has been shown. A restore starts afresh.
  let floors: Map<string, number> | undefined = new Map()
  const shown = (what, name, floor: number | undefined, agrees: (object) => boolean) => {
    if (floors === undefined || floor === undefined) return
    const states = [
      undefined,
      ...server
        .history()
        .filter((each) => each.plural === "configmaps" && each.name === name)
        .map(({ after }) => after),
    ]
    const place = states.findIndex((object, index) => index >= floor && agrees(object))
    if (place < 0) report(`${what} of ${name} went back from ${describe(states[floor])}`)
    // The absence of an object that no watch selects has no version, so it holds back nothing.
    else if (what === "a deletion" || isWatched(states[floor]) || (states[place] && !agrees(undefined)))
      floors.set(name, Math.max(place, floors.get(name) ?? 0))
  }
  const floorsNow = () => {
    const copy = floors && new Map(floors)
    const taken = floors
    return (name) => (taken === floors && copy ? (copy.get(name) ?? 0) : undefined)
  }

  // No lost change: what each object's last reconcile has seen, with its own writes on top.
  type View = { what: string; plural: string; selects: (object) => boolean; objects: Map<string, unknown> }
  const lastViews = new Map<string, Array<View>>()
  const viewOf = (what, plural, selects, objects): View => ({
    what,
    plural,
    selects,
    objects: new Map(objects.filter(Boolean).map((object) => [object.metadata.name, object])),
  })
  const isSame = (left, right) => stampOf(left) === stampOf(right)
  const inView = (view: View, object) =>
    object && view.selects(object) && (view.plural === "secrets" || isWatched(object)) ? object : undefined
  const addOwnWrite = (views: Array<View>, { plural, name, before, after }: Entry) => {
    for (const view of views) {
      const seen = view.objects.get(name) as typeof before
      // A reconcile that deleted an object knows its current state, whatever came before.
      const isDeletion = after === undefined && seen?.metadata.uid === before.metadata.uid
      if (view.plural === plural && (isDeletion || isSame(inView(view, seen), inView(view, before))))
        view.objects.set(name, after)
    }
  }

  const reader = (read) => (chance(0.15) ? uncached(read) : read)
  const steps = {
    get: (name) => {
      const read = reader(getOption(chance(0.2) ? metadataOnly(ConfigMap) : ConfigMap, name))
      return Effect.fnUntraced(function* (views) {
        const floor = floorsNow()
        const object = Option.getOrUndefined(yield* read as never)
        shown("a get", name, floor(name), (state) => isSame(state, object))
        views.push(viewOf(`get ${name}`, "configmaps", (each) => each.metadata.name === name, [object]))
      })
    },
    list: () => {
      const tier = pick([...tiers, undefined])
      const options = { labels: tier ? { tier } : {} }
      const selects = (object) => tier === undefined || object.metadata.labels?.tier === tier
      const read = chance(0.15)
        ? Effect.map(listPage(ConfigMap, options), ({ items }) => items)
        : reader(list(ConfigMap, options))
      return Effect.fnUntraced(function* (views) {
        const floor = floorsNow()
        const view = viewOf(`list ${tier}`, "configmaps", selects, yield* read as never)
        for (const name of new Set([...names, ...view.objects.keys()])) {
          shown("a list", name, floor(name), (state) =>
            isSame(state && selects(state) ? state : undefined, view.objects.get(name)),
          )
        }
        views.push(view)
      })
    },
    patch: (name) => {
      const change = pick([
        { data: { x: pick(["1", "2"]) } },
        { data: { y: null } },
        { metadata: { labels: { tier: pick(tiers) } } },
      ])
      return writing(name, patch(ConfigMap, name, Patch.merge(change)), (result) =>
        isDeepStrictEqual(merge(result, change), result),
      )
    },
    replace: (name) => {
      const write = replace(ConfigMap, { metadata: { name, labels: { tier: pick(tiers) } }, data: { x: "1" } })
      // A PUT has one result, whatever it replaces. If somebody else has just stored that, it is the reconcile's own
      // write on top of the state before.
      const asOwn = (views) => (result) =>
        Effect.sync(() => {
          const entry = server.history().findLast(({ after }) => isSame(after, result))
          if (entry?.before) addOwnWrite(views, entry)
        })
      return (views) => writing(name, Effect.tap(write, asOwn(views)))(views)
    },
    create: (name) => writing(name, create(ConfigMap, { metadata: { name, labels: { tier: pick(tiers) } }, data: {} })),
    generate: () =>
      writing(
        undefined,
        create(ConfigMap, { metadata: { generateName: "made-", labels: { tier: pick(tiers) } }, data: {} }),
      ),
    remove: (name) => writing(name, remove(ConfigMap, name)),
    removeAll: () => {
      const write = removeAll(ConfigMap, { labels: { tier: pick(tiers) } })
      return Effect.fnUntraced(function* () {
        const floor = floorsNow()
        const entries: Array<Entry> = []
        if (budget-- > 0) yield* Effect.provideService(write, OnWrite, (entry) => entries.push(entry))
        for (const { name, before } of entries) showDeleted(name, floor(name), before)
      })
    },
    // The read comes at the very moment of the write's event.
    writeAndRead: (name) => {
      const all = [steps[pick(["create", "patch", "replace"])](name), steps.get(name), steps.get(name), steps.get(name)]
      return (views) => Effect.forEach(all, (step) => step(views))
    },
    sleep: () => {
      const millis = pick([1, 20, 300])
      return () => Effect.sleep(millis)
    },
  }
  const showDeleted = (name, floor, deleted) => {
    let isPast = false
    shown("a deletion", name, floor === undefined ? undefined : 0, (state) => {
      isPast ||= isSame(state, deleted)
      return isPast && state === undefined
    })
  }
  const writing = (name, write, isInEffect = (_result) => true) =>
    Effect.fnUntraced(function* (views) {
      if (budget-- <= 0) return
      const floor = floorsNow()
      const outer = yield* OnWrite
      let written: Entry | undefined
      const outcome = yield* Effect.result(Effect.provideService(write, OnWrite, (entry) => outer((written = entry))))
      if (outcome._tag === "Failure" && KubeError.isAlreadyExists(outcome.failure)) return
      if (outcome._tag === "Failure" && !KubeError.isObjectMissing(outcome.failure))
        return yield* outcome.failure as never
      const result = outcome._tag === "Success" ? (outcome.success as never) : undefined
      const key = name ?? result.metadata.name
      // A skipped write is a no-op.
      if (result && !isInEffect(result)) report(`a write to ${key} returned a state without it`)
      if (result && !written) counts.unchanged++
      if (written && !written.after) showDeleted(key, floor(key), written.before)
      else shown("a write", key, floor(key), (state) => isSame(state, result))
      views.push(viewOf(`write ${key}`, "configmaps", (each) => each.metadata.name === key, [result]))
    })

  const kinds = [
    "get",
    "get",
    "get",
    "list",
    "list",
    "patch",
    "patch",
    "patch",
    "replace",
    "create",
    "create",
    "generate",
    "remove",
    "remove",
    "removeAll",
    "writeAndRead",
    "writeAndRead",
    "sleep",
  ]
  const programs = new Map(
    primaries.map((each) => [each, Array.from({ length: 1 + below(5) }, () => steps[pick(kinds)](pick(names)))]),
  )
  // A write to its own object that always changes it must not make a reconcile trigger itself.
  const counting = new Set(primaries.filter(() => !isOpaque && chance(0.5)))
  const running = new Set()

  const reconcile = (secret) => {
    const { name } = secret.metadata
    const views = [viewOf("its object", "secrets", (each) => each.metadata.name === name, [secret])]
    if (running.has(name)) report(`${name} is reconciled twice at once`)
    if (++counts.reconciles > 3000) report("it never settles")
    if (violations.length > 0) return Effect.void
    running.add(name)
    world.note(`reconcile ${name}`)
    lastViews.set(name, views)
    const count = patch(Secret, name, Patch.merge({ data: { count: String(counts.reconciles) } }))
    return Effect.forEach(programs.get(name)!, (step) => step(views)).pipe(
      Effect.andThen(counting.has(name) ? count : Effect.void),
      Effect.provideService(OnWrite, (entry) => addOwnWrite(views, entry)),
      Effect.ensuring(Effect.sync(() => running.delete(name) && (lastActivity = world.now()))),
    )
  }

  const edit = (plural, name, change) =>
    server.store(plural, name, merge(server.current(plural, name) ?? { metadata: {}, data: {} }, change))
  const anyName = () => pick([...names, ...server.stateAt("configmaps").map(({ metadata }) => metadata.name)])
  const disturbances = [
    () => edit("configmaps", anyName(), { data: { [pick(["x", "y", "z"])]: pick(["1", "2", null]) } }),
    // The edit that a reconcile's write then repeats, and something else with it.
    () => edit("configmaps", pick(names), { data: { x: pick(["1", "2"]), y: null, z: String(below(100)) } }),
    () => edit("configmaps", anyName(), { metadata: { labels: { tier: pick(tiers) } } }),
    () => edit("configmaps", anyName(), { metadata: { labels: { tier: pick(tiers) } } }),
    () => server.store("configmaps", anyName(), undefined),
    () => edit("secrets", pick(primaries), { data: { n: String(below(100)) } }),
    () => edit("secrets", pick(primaries), { data: { n: String(below(100)) } }),
    () => chance(0.3) && server.store("secrets", pick(primaries), undefined),
    () => chance(0.4) && server.breakWatch(),
    () => chance(0.2) && server.compact(),
    () => {
      if (isOpaque || !chance(0.15)) return
      floors = undefined
      server.restore(pick(["bumped", "plain", "overtaken"]))
    },
  ]

  const checkSettled = () => {
    for (const { metadata } of server.stateAt("secrets")) {
      const views = lastViews.get(metadata.name)
      if (views === undefined) report(`${metadata.name} was never reconciled`)
      for (const view of views ?? []) {
        for (const name of new Set([
          ...view.objects.keys(),
          ...server.stateAt(view.plural).map((each) => each.metadata.name),
        ])) {
          const seen = inView(view, view.objects.get(name))
          const now = inView(view, server.current(view.plural, name))
          if (!isSame(seen, now))
            report(`${metadata.name} last saw ${describe(seen)} of ${name} (${view.what}), not ${describe(now)}`)
        }
      }
    }
  }

  const story = Effect.gen(function* () {
    for (const name of primaries) edit("secrets", name, {})
    for (const name of names) if (chance(0.7)) edit("configmaps", name, { metadata: { labels: { tier: pick(tiers) } } })
    const controller = Controller.make(Secret, {
      reads,
      concurrency: 1 + below(3),
      backoff: { max: "5 seconds" },
      reconcile,
    })
    yield* Operator.start(Operator.make({ name: "model", controllers: [controller] }))
    for (let round = 0; round < 4 && violations.length === 0; round++) {
      server.faults.on = true
      budget = below(40)
      for (let left = 1 + below(14); left > 0; left--) {
        pick(disturbances)()
        yield* Effect.sleep(pick([0, 0, 1, 2, 5, 30, 200, 1500]))
      }
      if (chance(0.5)) yield* Effect.sleep(3000)
      server.faults.on = false
      lastActivity = world.now()
      while (world.now() < lastActivity + 40_000) yield* Effect.sleep(20_000)
      if (chance(0.1)) yield* Effect.sleep("11 minutes")
      checkSettled()
      floors ??= new Map()
    }
  })
  world.run(
    Effect.flatMap(server.transport, (transport) => Effect.provideService(Effect.scoped(story), Transport, transport)),
  )
  if (violations.length > 0) throw new Error(`with the seed ${seed}: ${violations[0]}`)
  return counts
}
