// Which faults to try.
import type { Random } from "effect/Random"
import type { Fault, FaultPoint } from "../Fault.ts"
import type { Scenario } from "../options.ts"
import type { Journal, Point } from "../run/Journal.ts"
import { pick, seeded } from "../runtime/seeded.ts"
import { Symmetry } from "./Symmetry.ts"

const second = 1000
const shortDown = second
/** Longer than a Lease lasts. */
const outage = 60 * second
const orders = 10
const maxSingleFaults = 1000
const defaultCombinations = 50

/** Other replicas work on meanwhile, which costs time to simulate, and have taken over long before ten minutes. */
const longDown = (replicas: number): number => (replicas > 1 ? outage : 600 * second)

/** One more step, two, and all that are left. */
const earlyCounts = ({ steps, faultKinds }: Scenario, step: number): Array<number> => {
  const stepsLeft = faultKinds.has("EarlySteps") ? steps.length - step : 0
  return [...new Set([1, 2, stepsLeft])].filter((count) => count > 0 && count <= stepsLeft)
}

const atRequest = (scenario: Scenario, { step, request, isWrite, isOutside }: Point): Array<Fault> => {
  const at = { step, request }
  const { replicas } = scenario
  const early = earlyCounts(scenario, step)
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
    { ...at, _tag: isOutside ? "OutsideError" : "ServerError" },
    { ...at, _tag: isOutside ? "OutsideLostAnswer" : "LostAnswer" },
    ...early.map((earlySteps): Fault => ({ ...at, _tag: "EarlySteps", earlySteps })),
    ...(isWrite && replicas > 1 ? ofReplicas : []),
  ]
}

const beforeStep = (scenario: Scenario, step: number, resources: ReadonlyArray<string>): Array<Fault> =>
  [0, ...earlyCounts(scenario, step)].flatMap((earlySteps): Array<Fault> => {
    const { replicas, cluster } = scenario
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
    const restart: Array<Fault> = earlySteps === 0 ? [{ step, _tag: "Restart" }] : []
    return [...ofReplicas.flat(), ...ofWatches, ...ofCluster, ...restart]
  })

/** Every single fault at every point of an undisturbed run, the simplest first. */
const singleFaults = (scenario: Scenario, points: ReadonlyArray<Point>): Array<Fault> => {
  const resources = [...new Set(points.flatMap(({ watches }) => watches ?? []))]
  return [
    ...points.flatMap((point) => atRequest(scenario, point)),
    ...Array.from({ length: scenario.steps.length + 1 }, (_, step) => beforeStep(scenario, step, resources)).flat(),
    ...Array.from({ length: orders }, (_, seed): Fault => ({ step: 0, _tag: "FiberOrder", seed })),
  ]
    .filter(({ _tag }) => scenario.faultKinds.has(_tag))
    .sort((left, right) => (left.earlySteps ?? 0) - (right.earlySteps ?? 0))
}

/** The writes before which a crash ends like one after the write before: only reads came between, and nothing changed. */
const rightAfterWrites = (points: ReadonlyArray<Point>): Array<Point> => {
  let followsWrite = false
  return points.filter(({ request, isWrite, followsOn = false }) => {
    const isRightAfter = followsWrite && followsOn && request > 0
    followsWrite = isRightAfter || isWrite
    return isRightAfter
  })
}

/** A watch with no version to start from begins with the objects that exist. */
const getsInitialEvents = ({ watches, sent }: Point): boolean =>
  watches !== undefined && (!Number(sent?.query["resourceVersion"]) || sent?.query["sendInitialEvents"] !== undefined)

/** Whether a crash or a lag from the start has nothing to disturb until the first step, and so is the one before that step. */
const startsIdle = ({ isIdleAtStart, points }: Journal): boolean =>
  isIdleAtStart && !points.some((point) => point.step === 0 && (point.isWrite || getsInitialEvents(point)))

const lastsFromStart = ({ _tag, step, request, earlySteps = 0 }: Fault): boolean =>
  (_tag === "Crash" || _tag === "WatchLag") && step === 0 && request === undefined && earlySteps > 0

/** Leaves out the faults that repeat another, unless other replicas or an outside system may keep what sets them apart. */
const withoutRepeats = (scenario: Scenario, journal: Journal, faults: ReadonlyArray<Fault>): ReadonlyArray<Fault> => {
  if (scenario.exhaustive || scenario.replicas > 1 || scenario.outside) return faults
  const placeOf = ({ step, request }: FaultPoint): string => `${step} ${request}`
  const afterWrite = new Set(rightAfterWrites(journal.points).map(placeOf))
  const inTheMiddle = new Set(new Symmetry(scenario, journal).inTheMiddle(journal.points).map(placeOf))
  const isIdle = startsIdle(journal)
  const isLeftOut = (fault: Fault): boolean => {
    if (inTheMiddle.has(placeOf(fault)) || (isIdle && lastsFromStart(fault))) return true
    if (fault._tag !== "Crash" || fault.when === "after" || !afterWrite.has(placeOf(fault))) return false
    // The crash that stands for this one must not be left out too.
    const earlier = journal.points.findLast(
      ({ step, request, isWrite }) => isWrite && step === fault.step && request < (fault.request ?? 0),
    )
    return earlier !== undefined && !inTheMiddle.has(placeOf(earlier))
  }
  return faults.filter((fault) => !isLeftOut(fault))
}

/** At most `count` of the faults, in their order, with each kind of fault given an equal share as far as it can use it. */
const sample = (random: Random, faults: ReadonlyArray<Fault>, count: number): Array<Fault> => {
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
const combination = (random: Random, faults: ReadonlyArray<Fault>): Array<Fault> => {
  const kinds = [...Map.groupBy(faults, ({ _tag }) => _tag).values()]
  return Array.from({ length: pick(random, [2, 3, 4]) }, () => {
    const fault = pick(random, pick(random, kinds))
    if (fault._tag === "FiberOrder") return { ...fault, seed: Math.floor(random.nextDoubleUnsafe() * 1e6) }
    return fault._tag === "WatchLag" ? { ...fault, lasts: Math.ceil(fault.lasts * random.nextDoubleUnsafe()) } : fault
  })
}

/** Every single fault from the step `first` on, or as many as there is room for, and then combinations. */
export const faultPlans = (
  scenario: Scenario,
  journal: Journal,
  first = 0,
): { readonly plans: Array<ReadonlyArray<Fault>>; readonly possible: number } => {
  const { seed, runs } = scenario
  const all = singleFaults(scenario, journal.points).filter(({ step }) => step >= first)
  const singles = withoutRepeats(scenario, journal, all)
  const room = runs === undefined ? maxSingleFaults : runs >= singles.length ? runs : Math.ceil(runs * 0.9)
  const alone = sample(seeded(`${seed} plans`), singles, room).map((fault) => [fault])
  // A restart is judged on a cluster that has settled for good, which it has not while other faults go on.
  const combinable = all.filter(({ _tag }) => _tag !== "Restart")
  const length = combinable.length === 0 ? 0 : runs === undefined ? defaultCombinations : runs - alone.length
  const random = seeded(`${seed} combinations`)
  return {
    plans: [...alone, ...Array.from({ length }, () => combination(random, combinable))],
    possible: singles.length,
  }
}
