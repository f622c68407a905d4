import { ObjectRef } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import type { Fault } from "../Fault.ts"
import type { Scenario } from "../options.ts"
import { type Outcome, runOnce } from "../run/runOnce.ts"
import { hurried } from "../search/expectations.ts"
import type { Snapshot } from "../state/ClusterState.ts"
import { type Difference, Expected } from "../state/Expected.ts"
import { isSecret } from "../state/losses.ts"
import { type Action, refOf, toEffect } from "./Action.ts"
import { type Change, withChanges } from "./inputs/Change.ts"
import type { Example } from "./options.ts"

/** An example, and the namespace that it lands in if its kind has namespaces. */
export interface Subject {
  readonly example: Example
  readonly namespace: string | undefined
}

/** What becomes of an object that is created in an empty cluster, and then deleted. */
export interface Fresh {
  readonly object: Example
  /** Such as `Site web/shop`. */
  readonly title: string
  readonly actions: readonly [create: Action, remove: Action]
  readonly outcome: Outcome
  /** The states at the start, after the creation and after the deletion, as far as the run got. */
  readonly states: ReadonlyArray<Expected>
  /** The other seeds, which show what varies by chance, that are yet to be run. */
  readonly variants: Array<number>
}

export const withActions = (scenario: Scenario, actions: ReadonlyArray<Action>): Scenario => ({
  ...scenario,
  steps: actions.map(toEffect),
})

/**
 * Runs the steps that are written for one example. Every trial is first made in a quick lab, which waits less and knows
 * less of chance. What looks wrong there is a finding only if it does in a thorough one too.
 */
export class Lab {
  runs = 0
  readonly scenario: Scenario
  readonly subject: Subject
  readonly isThorough: boolean
  readonly #fresh = new Map<string, Fresh>()

  constructor(scenario: Scenario, subject: Subject, isThorough: boolean) {
    this.scenario = scenario
    this.subject = subject
    this.isThorough = isThorough
  }

  run(
    actions: ReadonlyArray<Action>,
    faults: ReadonlyArray<Fault> = [],
    scenario: Scenario = this.scenario,
    variant = 0,
  ): Effect.Effect<Outcome> {
    return Effect.suspend(() => {
      this.runs++
      return runOnce(withActions(scenario, actions), { variant, faults, expected: undefined })
    })
  }

  /** The example with some changes, created and deleted. */
  fresh(changes: ReadonlyArray<Change>): Effect.Effect<Fresh> {
    return Effect.gen({ self: this }, function* () {
      const { example, namespace: usual } = this.subject
      const object = withChanges(example, changes)
      const known = this.#fresh.get(JSON.stringify(object))
      if (known) return known
      const namespace = usual && (object.metadata.namespace ?? usual)
      const create: Action = { _tag: "Create", object, withNamespace: namespace !== usual }
      const actions = [create, { _tag: "Remove", ref: refOf(object) }] as const
      const outcome = yield* this.run(actions)
      const fresh = {
        object,
        title: ObjectRef.describe({ kind: object.kind, name: object.metadata.name, namespace }),
        actions,
        outcome,
        states: outcome.settled.map(({ snapshot }) => new Expected(snapshot, this.scenario.isIgnored)),
        variants: this.isThorough ? [1, 2, 3, 4, 5, 6, 7] : [1],
      }
      this.#fresh.set(JSON.stringify(object), fresh)
      // Only another seed shows which Secrets are generated.
      if (outcome.writes.some(({ after }) => after && isSecret(after))) yield* this.#learn(fresh)
      return fresh
    })
  }

  /** The differences that `matter` from a fresh object's state after a step, once chance is ruled out. */
  differences(
    fresh: Fresh,
    step: number,
    actual: Snapshot,
    matter: (difference: Difference) => boolean,
  ): Effect.Effect<Array<Difference>> {
    return Effect.suspend(() => {
      const found = fresh.states[step]?.differences(actual).filter(matter) ?? []
      if (found.length === 0 || fresh.variants.length === 0) return Effect.succeed(found)
      return Effect.andThen(this.#learn(fresh), this.differences(fresh, step, actual, matter))
    })
  }

  #learn({ actions, outcome, states, variants }: Fresh): Effect.Effect<void> {
    return Effect.map(this.run(actions, [], hurried(this.scenario, outcome), variants.shift()), ({ settled }) =>
      settled.forEach(({ snapshot }, step) => states[step]?.learnFrom(snapshot)),
    )
  }
}
