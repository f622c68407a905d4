import { isPortTaken } from "@kubeverb/converge/internal"
// Dry runs of a whole set. The server does not see what earlier stages would have written.
import { KubeError } from "@kubeverb/core"
import type { Service } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import type { Schedule } from "../hooks/Schedule.ts"
import { crdKind, groupKind, namespaceKind } from "../internal/refs.ts"
import type { Run } from "../internal/Run.ts"
import type { Item } from "../read/Item.ts"
import { definedBy } from "../read/kinds.ts"
import { aheadOfHooks, inWaves } from "../write/waves.ts"
import { isSame } from "./diff.ts"
import { type Attempts, dryRun, estimate, type Prediction } from "./dryRun.ts"

/** The refusals that a change to an object of these kinds can lift. */
const liftedBy: ReadonlyArray<readonly [message: RegExp, groupKind: RegExp]> = [
  [/cannot \w+ resource|attempting to grant RBAC/, /\.rbac\.authorization\.k8s\.io$/],
  [/quota|usage per |limit to request ratio/, /^(?:ResourceQuota|LimitRange)$/],
  [/violates PodSecurity/, /^Namespace$/],
  [/denied (?:the )?request/, /\.admissionregistration\.k8s\.io$/],
]

const allocationsOf = ({ spec }: Partial<Service> = {}): Array<unknown> => [
  spec?.clusterIP,
  ...(spec?.ports ?? []).map(({ nodePort }) => nodePort),
]

/** Whether the server may have refused an object only because the `earlier` changes of the set have not been written. */
const isDueTo = (run: Run, earlier: ReadonlyArray<Item>, { ref }: Item, error: KubeError): boolean => {
  const isCreated = (name: string | undefined, kind?: string) =>
    earlier.some((each) => !each.live && each.ref.name === name && (kind ?? each.ref.kind) === each.ref.kind)
  if (KubeError.isNamespaceMissing(error)) {
    return (
      isCreated(ref.namespace, namespaceKind) ||
      (run.options.createNamespace === true && ref.namespace === run.set.namespace)
    )
  }
  const message = error.status?.message ?? ""
  // Admission looks up a binding's role, a Pod's account and classes, and whatever a webhook likes.
  const [, quoted, bare] = /"([^"]+)" not found|with name (\S+) was found/.exec(message) ?? []
  if (isCreated(quoted ?? bare)) return true
  const changed = earlier.filter(({ ref: each, live }) => live || groupKind(each) !== namespaceKind)
  const [, kinds] = liftedBy.find(([wording]) => wording.test(message)) ?? []
  if (kinds) return changed.some((each) => kinds.test(groupKind(each.ref)))
  const defines = ({ object }: Item) =>
    groupKind(object) === crdKind && definedBy(object).some((kind) => groupKind(kind) === groupKind(ref))
  return (error.code === 422 || error.code === 500) && changed.some(defines)
}

/** Whether another Service of the set has the port or address now, and so may be about to give it up. */
const mayBeFreed = (items: ReadonlyArray<Item>, item: Item, error: KubeError): boolean => {
  if (!isPortTaken(error)) return false
  const wanted = allocationsOf(item.object as Partial<Service>).filter((each) => each !== undefined && each !== "None")
  return items.some((other) => {
    if (other === item || groupKind(other.ref) !== "Service" || other.live === undefined) return false
    const held = allocationsOf(other.live as Service)
    const kept = allocationsOf(other.object as Partial<Service>)
    return wanted.some((each) => held.includes(each) && !kept.includes(each))
  })
}

type Outcome = Result.Result<Prediction, KubeError>

export const isChange = ({ before, after, recreated }: Prediction): boolean =>
  !before || !!recreated || !isSame(before, after)

/** Tries `some` objects at once, since a dry run does not depend on another. `items` are the set's. */
export const tryAll = Effect.fnUntraced(function* (run: Run, some: ReadonlyArray<Item>, items: ReadonlyArray<Item>) {
  const tryOne = (item: Item) => Effect.result(item.awaitsCrd ? estimate(run, item) : dryRun(run, item, items))
  const tried = yield* Effect.forEach(some, tryOne, { concurrency: run.concurrency })
  return new Map(some.map((item, index) => [item, tried[index] as Outcome])) as Attempts
})

const stagesOf = (run: Run, items: ReadonlyArray<Item>, { pre, post }: Schedule): Array<ReadonlyArray<Item>> => {
  const first = new Set(pre.length > 0 ? aheadOfHooks(items) : [])
  const rest = inWaves(
    run,
    items.filter((item) => !first.has(item)),
  ).flatMap(({ stages }) => stages)
  return [[...first], ...pre.map((hook) => [hook]), ...rest, ...post.map((hook) => [hook])]
}

/**
 * Tries every object and every hook that is due. Returns the outcomes in the order of the stages. An object that was
 * refused only for lack of what an earlier stage would write gets an estimate.
 */
export const predict = Effect.fnUntraced(function* (run: Run, items: ReadonlyArray<Item>, schedule: Schedule) {
  const stages = stagesOf(run, items, schedule)
  const untried = stages.flat().filter((item) => !schedule.attempts?.has(item))
  const attempts = new Map([...(schedule.attempts ?? []), ...(yield* tryAll(run, untried, items))])
  const outcomes = new Map<Item, Outcome>()
  for (const stage of stages) {
    const hasFailure = stage.some((item) => Result.isFailure(attempts.get(item) as Outcome))
    const earlier = (hasFailure ? [...outcomes] : []).flatMap(([item, outcome]) =>
      Result.isSuccess(outcome) && isChange(outcome.success) ? [item] : [],
    )
    for (const item of stage) {
      const attempt = attempts.get(item) as Outcome
      const isPremature =
        Result.isFailure(attempt) &&
        (isDueTo(run, earlier, item, attempt.failure) || mayBeFreed(items, item, attempt.failure))
      outcomes.set(item, isPremature ? yield* Effect.result(estimate(run, item)) : attempt)
    }
  }
  return outcomes
})
