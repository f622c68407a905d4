import type { KubeObject } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"

type Fields = Readonly<Record<string, unknown>>

const statusOf = (object: KubeObject): Fields => {
  const { status } = object as Fields
  return Predicate.isObject(status) ? status : {}
}

const conditionsOf = (object: KubeObject): Array<Fields> => {
  const { conditions } = statusOf(object)
  return Array.isArray(conditions) ? conditions.filter(Predicate.isObject) : []
}

/** A condition that was worked out from an older spec says nothing of the present one. */
const isStale = (object: KubeObject, condition: Fields): boolean => {
  const observed = condition["observedGeneration"] ?? statusOf(object)["observedGeneration"]
  return typeof observed === "number" && observed < (object.metadata.generation ?? 0)
}

export const hasCondition = (object: KubeObject, type: string, status: string): boolean =>
  conditionsOf(object).some((each) => each["type"] === type && each["status"] === status && !isStale(object, each))

const describeCondition = (object: KubeObject, condition: Fields): string => {
  const [type, status, ...why] = ["type", "status", "reason", "message"].map((field) =>
    typeof condition[field] === "string" ? condition[field].slice(0, 200) : "",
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
    ...conditionsOf(object).map((condition) => describeCondition(object, condition)),
    Object.keys(status).length > 0 && `status ${JSON.stringify(status)}`,
    Predicate.isObject(data) &&
      (isPublic ? `data ${JSON.stringify(data)}` : `data keys ${JSON.stringify(Object.keys(data))}`),
  ]
    .filter(Boolean)
    .join(", ")
}
