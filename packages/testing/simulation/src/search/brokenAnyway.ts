// What is wrong with an undisturbed run, although every other run would end like it.
import { KubeError } from "@kubeverb/core"
import type { Scenario } from "../options.ts"
import { type Failing, isTerminal } from "../run/Reconciles.ts"
import type { Outcome, Settled } from "../run/runOnce.ts"
import type { SimulationReason } from "../SimulationError.ts"
import { objectNamed } from "../state/ClusterState.ts"
import { conditionsOf, isBadNews } from "../state/conditions.ts"

export const keepsFailing = ({ subject, detail }: Failing): SimulationReason => ({
  _tag: "NeverSettled",
  detail: `${subject === undefined ? "the program" : `the reconcile of ${subject}`} keeps failing: ${detail}`,
})

/** A mistake in the code, as opposed to an error that it raises. Node's own TypeErrors, as for a bad URL, have a code. */
export const isMistake = ({ error }: Failing): boolean =>
  (error instanceof TypeError || error instanceof ReferenceError) && !("code" in error)

const works = (subject: string | undefined, { snapshot, failing }: Settled): boolean =>
  !failing.some((each) => each.subject === subject) &&
  (subject === undefined || objectNamed(snapshot, subject) !== undefined)

/** It may wait for what a later step brings or an earlier one took away, and it may say in its conditions what is wrong. */
const isExcused = (failing: Failing, step: number, settled: ReadonlyArray<Settled>): boolean => {
  if (isTerminal(failing) || failing.count < 2) return true
  if (isMistake(failing)) return false
  const { subject, error } = failing
  const others = KubeError.hasReason(error, "NotFound")
    ? settled.slice(subject === undefined ? 1 : 0)
    : settled.slice(step + 1)
  const object = subject === undefined ? undefined : objectNamed((settled[step] as Settled).snapshot, subject)
  return others.some((each) => works(subject, each)) || conditionsOf(object).some(isBadNews)
}

const remedy = "If the program is meant to refuse every object of this scenario, set mayRefuseAll."

/** A refusal is excused only beside an object that works, or the program may refuse whatever it is given. */
const neverSucceeds = (settled: ReadonlyArray<Settled>): SimulationReason | undefined => {
  const refusal = settled
    .flatMap(({ failing }) => failing)
    .find((each) => each.subject !== undefined && (isTerminal(each) || each.count >= 2))
  if (refusal === undefined || settled.some(({ anyWorks }) => anyWorks)) return undefined
  const { subject, detail } = refusal
  return isTerminal(refusal)
    ? { _tag: "NoEffect", detail: `no object works, and the program refuses ${subject}: ${detail}\n${remedy}` }
    : {
        _tag: "NeverSettled",
        detail: `no object works, and the reconcile of ${subject} keeps failing: ${detail}\n${remedy}`,
      }
}

const doesNothing = (
  [start, ...afterSteps]: ReadonlyArray<Settled>,
  mayRefuseAll: boolean,
): SimulationReason | undefined => {
  if (afterSteps.length === 0 || afterSteps.some(({ work }) => work !== start?.work)) return undefined
  const [refusal] = afterSteps.flatMap((each) => each.failing)
  if (refusal && mayRefuseAll && isTerminal(refusal)) return undefined
  return {
    _tag: "NoEffect",
    detail: refusal
      ? `the program did nothing but fail: ${refusal.detail}`
      : "the program did nothing after the first step, so nothing was tested. Does it watch that kind, in that namespace?",
  }
}

export const brokenAnyway = ({ mayRefuseAll }: Scenario, { settled }: Outcome): SimulationReason | undefined => {
  const [failing] = settled.flatMap((each, step) => each.failing.filter((one) => !isExcused(one, step, settled)))
  if (failing !== undefined) return keepsFailing(failing)
  return (mayRefuseAll ? undefined : neverSucceeds(settled)) ?? doesNothing(settled, mayRefuseAll)
}
