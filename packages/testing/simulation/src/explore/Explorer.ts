import * as Effect from "effect/Effect"
import type { Random } from "effect/Random"
import type { Outcome } from "../run/runOnce.ts"
import { pick } from "../runtime/seeded.ts"
import type { Findings } from "../search/Findings.ts"
import { shrink } from "../search/shrink.ts"
import { changedFields } from "../state/fields.ts"
import { driftsOf } from "./checks/drift.ts"
import { placesBeside } from "./checks/pair.ts"
import type { Verdict } from "./checks/Verdict.ts"
import type { Coverage } from "./Coverage.ts"
import { type Change, overlap } from "./inputs/Change.ts"
import type { Lab } from "./Lab.ts"
import { explainSteps, maxRunsOfTrial, runTrial, simpler, type Trial } from "./Trial.ts"

type Changes = ReadonlyArray<Change>

/** What the explorers of all examples share. */
export interface Shared {
  readonly findings: Findings
  readonly coverage: Coverage
  /** Counts runs against the budget. */
  readonly spend: (runs: number) => void
}

/** An edit that passed. */
export interface Edit {
  readonly to: Changes
  readonly verdict: Verdict
}

const maxCombinations = 30
const maxPairs = 8

const writesOf = ({ writes }: Outcome, step: number): string =>
  [
    ...new Set(
      writes.filter((write) => write.step === step).map(({ key, before, after }) => `${!before} ${!after} ${key}`),
    ),
  ].join()

/** Chooses and makes the trials without faults for one example. Each phase stops before the total of runs passes its `limit`. */
export class Explorer {
  /** The first edit for each different series of writes. */
  readonly edits = new Map<string, Edit>()
  readonly #index: number
  readonly #quick: Lab
  readonly #thorough: Lab
  readonly #shared: Shared
  readonly #accepted: Array<Change> = []
  readonly #effective = new Set<Change>()
  /** The example, and each spec that works and led to an object or a field that no earlier one did. */
  readonly #novel: Array<Changes> = [[]]
  readonly #seenFields = new Set<string>()
  /** For each object, the fields that the program has changed in it. */
  readonly #updated = new Map<string, Set<string>>()

  constructor(index: number, quick: Lab, thorough: Lab, shared: Shared) {
    this.#index = index
    this.#quick = quick
    this.#thorough = thorough
    this.#shared = shared
  }

  /** Varies one field at a time. */
  singles(changes: Changes, limit: number): Effect.Effect<void> {
    return Effect.gen({ self: this }, function* () {
      const { coverage } = this.#shared
      coverage.changes.possible += changes.length
      for (const change of changes) coverage.fields.possible.add(this.#nameOf(change))
      if (yield* this.#try({ _tag: "Creation", spec: [] }, limit)) yield* this.#isNovel([])
      for (const change of changes) {
        const creation = yield* this.#try({ _tag: "Creation", spec: [change] }, limit - maxRunsOfTrial)
        if (creation === undefined) return
        coverage.changes.tried++
        coverage.fields.tried.add(this.#nameOf(change))
        if (creation.isRefused || (creation.failure && creation.actions.length < 2)) continue
        coverage.fields.accepted.add(this.#nameOf(change))
        this.#accepted.push(change)
        yield* this.#bothWays([], [change], limit)
      }
    })
  }

  /** Varies a field beside others, since it may matter only then, and several at once. */
  combinations(random: Random, limit: number): Effect.Effect<void> {
    return Effect.gen({ self: this }, function* () {
      const effective = [...this.#effective]
      const candidates = [...this.#accepted.filter((change) => !this.#effective.has(change)), ...effective]
      const tried = new Set<string>()
      for (let round = 0; round < maxCombinations && effective.length > 0; round++) {
        const spec = [candidates[round % candidates.length] as Change]
        for (let count = pick(random, [1, 2, 3]); count > 0; count--) {
          const other = pick(random, effective)
          if (!spec.some((change) => overlap(change, other))) spec.push(other)
        }
        const from = round % 4 === 3 ? [] : spec.slice(1)
        const key = [from, spec]
          .map((changes) => changes.map((change) => candidates.indexOf(change)).sort((a, b) => a - b))
          .join(" ")
        if (spec.length > 1 && !tried.has(key)) yield* this.#bothWays(from, spec, limit)
        tried.add(key)
      }
    })
  }

  /** Deletes and changes children, restarts the program, and adds a second object. */
  disturbances(limit: number): Effect.Effect<void> {
    return Effect.gen({ self: this }, function* () {
      if (!this.#hasRoom(limit)) return
      const drifts = new Map<string, Trial & { readonly _tag: "Drift" }>()
      for (const spec of this.#novel)
        for (const drift of driftsOf(yield* this.#quick.fresh(spec), this.#updated)) {
          const key = `${drift.key} ${drift.field}`
          if (!drifts.has(key)) drifts.set(key, { _tag: "Drift", spec, drift })
        }
      const restarts = this.#quick.scenario.faultKinds.has("Restart") ? this.#novel : []
      const specs = [
        ...this.#novel.slice(0, maxPairs).map((spec) => ({ spec, to: spec })),
        ...[...this.#effective].slice(0, maxPairs).map((change) => ({ spec: [], to: [change] })),
      ]
      const kinds: Array<Array<Trial>> = [
        [...drifts.values()].sort((left, right) => Number("field" in left.drift) - Number("field" in right.drift)),
        restarts.map((spec) => ({ _tag: "Restart", spec })),
        specs.flatMap((pair) => placesBeside(this.#quick).map((place) => ({ _tag: "Pair", ...pair, place }))),
      ]
      // They take turns, so that a small budget still has some of each.
      const turns = kinds.flatMap((trials) => trials.map((trial, turn) => ({ trial, turn })))
      for (const { trial } of turns.sort((left, right) => left.turn - right.turn)) yield* this.#try(trial, limit)
    })
  }

  #nameOf({ field }: Change): string {
    return `${this.#quick.subject.example.kind} ${field}`
  }

  #hasRoom(limit: number): boolean {
    return this.#shared.coverage.runs + maxRunsOfTrial <= limit && !this.#shared.findings.isFinal
  }

  #counted<A>(work: Effect.Effect<A>): Effect.Effect<A> {
    return Effect.suspend(() => {
      const before = this.#quick.runs
      return Effect.tap(work, () => Effect.sync(() => this.#shared.spend(this.#quick.runs - before)))
    })
  }

  /** Makes a trial if there is room, and adds a new finding with its fewest changes. */
  #try(trial: Trial, limit: number): Effect.Effect<Verdict | undefined> {
    return Effect.gen({ self: this }, function* () {
      const { findings, coverage } = this.#shared
      if (!this.#hasRoom(limit)) return undefined
      const suspected = yield* this.#counted(runTrial(this.#quick, trial))
      const isNew = ({ failure }: Verdict): boolean => failure !== undefined && findings.isNew(failure)
      const verdict = isNew(suspected) ? yield* runTrial(this.#thorough, trial) : suspected
      if (!verdict.isRefused) coverage.judged[trial._tag]++
      if (verdict.failure === undefined || !isNew(verdict)) return verdict
      const found = { input: trial, result: verdict, failure: verdict.failure }
      const { input, result, failure } = yield* shrink(found, simpler, (each) => runTrial(this.#thorough, each))
      findings.add(
        explainSteps(this.#thorough.scenario, failure, { example: this.#index, trial: input }, result),
        verdict.failure,
      )
      return verdict
    })
  }

  /** Edits one spec into another that has more changes, the first of which is the one in question, and back. */
  #bothWays(fewer: Changes, more: Changes, limit: number): Effect.Effect<void> {
    return Effect.gen({ self: this }, function* () {
      for (const [spec, to] of [
        [fewer, more],
        [more, fewer],
      ] as const) {
        const verdict = yield* this.#try({ _tag: "Edit", spec, to }, limit)
        if (verdict === undefined) return
        this.#noteUpdates(verdict.outcome)
        if (verdict.failure || verdict.isRefused) continue
        const writes = writesOf(verdict.outcome, 2)
        if (writes !== "" && !this.edits.has(writes)) this.edits.set(writes, { to, verdict })
        if (to === more && (yield* this.#isNovel(more))) this.#novel.push(more)
      }
      const [change] = more
      if (
        change &&
        more.length === fewer.length + 1 &&
        this.#hasRoom(limit) &&
        (yield* this.#counted(this.#differ(fewer, more)))
      ) {
        this.#shared.coverage.fields.effective.add(this.#nameOf(change))
        if (fewer.length === 0) this.#effective.add(change)
      }
    })
  }

  #noteUpdates({ writes }: Outcome): void {
    for (const { key, before, after } of writes)
      if (before && after)
        this.#updated.set(key, new Set([...(this.#updated.get(key) ?? []), ...changedFields(before, after)]))
  }

  /** Whether two specs lead to different states, apart from the specs themselves. */
  #differ(one: Changes, other: Changes): Effect.Effect<boolean> {
    return Effect.gen({ self: this }, function* () {
      const fresh = yield* this.#quick.fresh(one)
      for (const [step, { snapshot }] of (yield* this.#quick.fresh(other)).outcome.settled.entries()) {
        const differences = yield* this.#quick.differences(
          fresh,
          step,
          snapshot,
          ({ object, field = "status" }) => object !== fresh.title || /^(?:status|metadata)\b/.test(field),
        )
        if (differences.length > 0) return true
      }
      return false
    })
  }

  #isNovel(spec: Changes): Effect.Effect<boolean> {
    return Effect.map(this.#quick.fresh(spec), ({ outcome, states, title }) => {
      const known = this.#seenFields.size
      for (const [key, { kind, name, fields }] of states[1]?.snapshot.items ?? [])
        if (`${kind} ${name}` !== title && outcome.writes.some((write) => write.key === key))
          for (const field of fields.keys()) this.#seenFields.add(`${key} ${field}`)
      return this.#seenFields.size > known
    })
  }
}
