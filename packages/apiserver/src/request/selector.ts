import { type KubeObject, Selector } from "@kubeverb/core"
import * as Result from "effect/Result"
import { labelValue, qualifiedName } from "../builtin/formats.ts"
import type { Rules } from "../builtin/Rules.ts"
import { badRequest } from "../Failure.ts"
import { entry } from "../json.ts"
import type { Call } from "./Call.ts"
import { text } from "./options.ts"

type Test = (object: KubeObject) => boolean

const commonFields: NonNullable<Rules["fields"]> = {
  "metadata.name": ({ metadata }) => metadata.name,
  "metadata.namespace": ({ metadata }) => metadata.namespace ?? "",
}

const checkFormat = (field: string, value: string, problems: ReadonlyArray<string>): void => {
  if (problems.length === 0) return
  throw badRequest(
    `unable to parse requirement: ${field}: Invalid value: ${JSON.stringify(value)}: ${problems.join("; ")}`,
  )
}

const byLabels = (selector: string): Test => {
  const requirements = Result.getOrThrowWith(Selector.parseLabels(selector), badRequest)
  for (const { key, values } of requirements) {
    checkFormat("key", key, qualifiedName(key))
    for (const value of values) checkFormat("values[0]", value, labelValue(value))
  }
  return ({ metadata }) => Selector.matchesLabels(requirements, metadata.labels)
}

const byFields = (selector: string, fields: Rules["fields"]): Array<Test> =>
  Result.getOrThrowWith(Selector.parseFields(selector), badRequest).map(({ field, operator, value }) => {
    const read = entry(fields, field) ?? entry(commonFields, field)
    if (read === undefined) throw badRequest(`field label not supported: ${field}`)
    return (object) => (read(object) === value) === (operator === "=")
  })

/** Whether an object is among those that a call's selectors, and its name if it has one, ask for. */
export const selectorOf = (call: Call): Test => {
  const tests = [
    byLabels(text(call, "labelSelector")),
    ...byFields(text(call, "fieldSelector"), call.resource.rules.fields),
  ]
  return (object) => (!call.name || object.metadata.name === call.name) && tests.every((test) => test(object))
}
