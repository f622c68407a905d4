import type { Kind, KubeObject } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"

/** An object as its reconciler gets it, and what is wrong with it as it is stored, if anything. */
export interface Checked {
  /** Absent if more than its status is wrong. */
  readonly object: KubeObject | undefined
  readonly problem: string | undefined
}

/** Only the operator can mend a status, so the fields of one that fail the kind's check are left out. */
export const checkObject = ({ check }: Kind, stored: KubeObject & { readonly status?: unknown }): Checked => {
  const problem = check?.(stored)
  if (check === undefined || problem === undefined) return { object: stored, problem }
  const { status, ...rest } = stored
  const fields = Predicate.isObject(status) ? Object.entries(status) : []
  const withStatus = (kept: typeof fields): KubeObject => ({ ...rest, status: Object.fromEntries(kept) }) as KubeObject
  const candidates = [
    ...fields.map((dropped) => withStatus(fields.filter((field) => field !== dropped))),
    withStatus(fields.filter((field) => check(withStatus([field])) === undefined)),
    rest,
  ]
  return { object: candidates.find((candidate) => check(candidate) === undefined), problem }
}
