// How a program refuses an object openly.
import type { KubeObject } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"

export interface Condition {
  readonly type?: string
  readonly status?: string
  readonly reason?: string
}

/** The types of condition for which `True` is the bad news. */
const abnormal = /degraded|fail|error|invalid|stall|reject|refus|block|denied|conflict|unsupported|paused|suspended/i

export const conditionsOf = (object: KubeObject | undefined): ReadonlyArray<Condition> => {
  const { conditions } = (object as { readonly status?: { readonly conditions?: unknown } } | undefined)?.status ?? {}
  return Array.isArray(conditions) ? conditions.filter(Predicate.isObject) : []
}

export const isBadNews = ({ type = "", status }: Condition): boolean =>
  status !== (abnormal.test(type) ? "False" : "True")
