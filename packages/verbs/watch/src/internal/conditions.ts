import type { KubeObject } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"
import { type Condition, conditionsIn } from "../readiness/status.ts"

type Fields = Readonly<Record<string, unknown>>

const statusOf = (object: KubeObject): Fields => {
  const { status } = object as Fields
  return Predicate.isObject(status) ? status : {}
}

/** A condition that was worked out from an older spec says nothing of the present one. */
const isStale = (object: KubeObject, condition: Condition): boolean => {
  const observed = condition.observedGeneration ?? statusOf(object)["observedGeneration"]
  return typeof observed === "number" && observed < (object.metadata.generation ?? 0)
}

export const hasCondition = (object: KubeObject, type: string, status: string): boolean =>
  conditionsIn(statusOf(object)).some((each) => each.type === type && each.status === status && !isStale(object, each))

const describeCondition = (object: KubeObject, condition: Condition): string => {
  const [type, status, ...why] = [condition.type, condition.status, condition.reason, condition.message].map((text) =>
    typeof text === "string" ? text.slice(0, 200) : "",
  )
  const notes = [...why, isStale(object, condition) ? "for an older generation" : ""].filter(Boolean)
  return `${type}=${status}${notes.length > 0 ? ` (${notes.join(": ")})` : ""}`
}

/** An object's state for a message. Its spec, its annotations and any data but a ConfigMap's may hold secrets. */
export const describeState = (object: KubeObject): string => {
  const { resourceVersion, deletionTimestamp, finalizers } = object.metadata
  const { conditions: _, ...status } = statusOf(object)
  const { data } = object as Fields
  const isPublic = object.apiVersion === "v1" && object.kind === "ConfigMap"
  return [
    `version ${resourceVersion}`,
    deletionTimestamp && `being deleted since ${deletionTimestamp}`,
    finalizers && `finalizers ${JSON.stringify(finalizers)}`,
    ...conditionsIn(statusOf(object)).map((condition) => describeCondition(object, condition)),
    Object.keys(status).length > 0 && `status ${JSON.stringify(status)}`,
    Predicate.isObject(data) &&
      (isPublic ? `data ${JSON.stringify(data)}` : `data keys ${JSON.stringify(Object.keys(data))}`),
  ]
    .filter(Boolean)
    .join(", ")
}
