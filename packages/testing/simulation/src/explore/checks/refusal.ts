// Whether a program works on an object, keeps failing, or refuses it openly.
import { type Failing, isTerminal } from "../../run/Reconciles.ts"
import type { Settled } from "../../run/runOnce.ts"
import { objectNamed } from "../../state/ClusterState.ts"
import { type Condition, conditionsOf, isBadNews } from "../../state/conditions.ts"
import type { Lab } from "../Lab.ts"

const conditionsAt = (title: string, at: Settled | undefined): ReadonlyArray<Condition> =>
  conditionsOf(at && objectNamed(at.snapshot, title))

/** The object's conditions that it has in none of the `usual` states. One that it always has, such as "not ready", says nothing. */
export const newConditions = (
  title: string,
  at: Settled,
  usual: ReadonlyArray<Settled | undefined>,
): Array<Condition> => {
  const known = usual.flatMap((each) => conditionsAt(title, each))
  return conditionsAt(title, at).filter(
    ({ type, status, reason }) => !known.some((it) => it.type === type && it.status === status && it.reason === reason),
  )
}

/** By a `TerminalError`, or by bad news in the object's conditions. */
export const isRefusedOpenly = (title: string, at: Settled, usual: ReadonlyArray<Settled | undefined>): boolean =>
  at.failing.some((each) => each.subject === title && isTerminal(each)) ||
  newConditions(title, at, usual).some(isBadNews)

/** A quick lab may not have waited for a second attempt. */
export const failingAt = ({ isThorough }: Lab, { failing }: Settled): Failing | undefined =>
  failing.find((each) => !isTerminal(each) && each.count >= (isThorough ? 2 : 1))
