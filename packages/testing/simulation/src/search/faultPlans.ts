// Which faults to try.
import type { Random } from "effect/Random"
import type { Fault } from "../Fault.ts"
import type { Scenario } from "../options.ts"
import type { Point } from "../run/Journal.ts"
import { pick } from "../runtime/seeded.ts"

const second = 1000
const shortDown = second
/** Longer than a Lease lasts. */
const outage = 60 * second
const orders = 10

/** Other replicas work on meanwhile, which costs time to simulate, and have taken over long before ten minutes. */
const longDown = (replicas: number): number => (replicas > 1 ? outage : 600 * second)

/** One more step, two, and all that are left. */
const earlyCounts = (stepsLeft: number): Array<number> =>
  [...new Set([1, 2, stepsLeft])].filter((count) => count > 0 && count <= stepsLeft)

const atRequest = ({ steps, replicas }: Scenario, { step, request, isWrite }: Point): Array<Fault> => {
  const at = { step, request }
  const early = earlyCounts(steps.length - step)
  const crashes = (["after", "before"] as const).flatMap((when): Array<Fault> => [
    { ...at, _tag: "Crash", when, lasts: shortDown },
    ...(early.length > 0 ? early : [0]).map((earlySteps): Fault => ({
      ...at,
      _tag: "Crash",
      when,
      lasts: longDown(replicas),
      earlySteps,
    })),
  ])
  const ofReplicas = (["Pause", "Partition"] as const).map((_tag): Fault => ({ ...at, _tag, lasts: outage }))
  return [
    ...(isWrite ? crashes : []),
    { ...at, _tag: "ServerError" },
    { ...at, _tag: "LostAnswer" },
    ...early.map((earlySteps): Fault => ({ ...at, _tag: "EarlySteps", earlySteps })),
    ...(isWrite && replicas > 1 ? ofReplicas : []),
  ]
}

const beforeStep = (
  { steps, replicas, cluster }: Scenario,
  step: number,
  resources: ReadonlyArray<string>,
): Array<Fault> =>
  [0, ...earlyCounts(steps.length - step)].flatMap((earlySteps): Array<Fault> => {
    const at = { step, earlySteps }
    const ofWatches = resources.flatMap((resource): Array<Fault> => [
      { ...at, _tag: "WatchLag", resource, lasts: 2 * second },
      { ...at, _tag: "WatchLag", resource, lasts: outage },
      { ...at, _tag: "WatchBreak", resource, lasts: 5 * second, compacted: false },
      { ...at, _tag: "WatchBreak", resource, lasts: 5 * second, compacted: true },
    ])
    const ofReplicas = Array.from({ length: replicas }, (_, replica): Array<Fault> => [
      { ...at, _tag: "Crash", when: "before", lasts: longDown(replicas), replica },
      ...(replicas > 1
        ? (["Pause", "Partition"] as const).map((_tag): Fault => ({ ...at, _tag, lasts: outage, replica }))
        : []),
      ...(replicas > 1 && earlySteps === 0
        ? [-1, 1].map((sign): Fault => ({ ...at, _tag: "ClockSkew", offset: sign * 3600 * second, replica }))
        : []),
    ])
    const ofCluster: Array<Fault> =
      cluster.garbageCollection && step > 0 ? [{ ...at, _tag: "SlowGarbageCollection", lasts: outage }] : []
    return [...ofReplicas.flat(), ...ofWatches, ...ofCluster]
  })

/** Every single fault at every point of an undisturbed run, the simplest first. */
export const singleFaults = (scenario: Scenario, points: ReadonlyArray<Point>): Array<Fault> => {
  const resources = [...new Set(points.flatMap(({ watches }) => watches ?? []))]
  return [
    ...points.flatMap((point) => atRequest(scenario, point)),
    ...Array.from({ length: scenario.steps.length + 1 }, (_, step) => beforeStep(scenario, step, resources)).flat(),
    ...Array.from({ length: orders }, (_, seed): Fault => ({ step: 0, _tag: "FiberOrder", seed })),
  ].sort((left, right) => (left.earlySteps ?? 0) - (right.earlySteps ?? 0))
}

/** At most `count` of the faults, in their order, with each kind of fault given an equal share as far as it can use it. */
export const sample = (random: Random, faults: ReadonlyArray<Fault>, count: number): Array<Fault> => {
  const ranked = [...Map.groupBy(faults, ({ _tag }) => _tag).values()].flatMap((kind) =>
    kind
      .map((fault) => ({ fault, chance: random.nextDoubleUnsafe() }))
      .sort((left, right) => left.chance - right.chance)
      .map(({ fault }, rank) => ({ fault, rank })),
  )
  const chosen = new Set(
    ranked
      .sort((left, right) => left.rank - right.rank)
      .slice(0, count)
      .map(({ fault }) => fault),
  )
  return faults.filter((fault) => chosen.has(fault))
}

/** Two to four faults, each kind as likely as any other, and each lag of a length of its own. */
export const combination = (random: Random, faults: ReadonlyArray<Fault>): Array<Fault> => {
  const kinds = [...Map.groupBy(faults, ({ _tag }) => _tag).values()]
  return Array.from({ length: pick(random, [2, 3, 4]) }, () => {
    const fault = pick(random, pick(random, kinds))
    if (fault._tag === "FiberOrder") return { ...fault, seed: Math.floor(random.nextDoubleUnsafe() * 1e6) }
    return fault._tag === "WatchLag" ? { ...fault, lasts: Math.ceil(fault.lasts * random.nextDoubleUnsafe()) } : fault
  })
}
