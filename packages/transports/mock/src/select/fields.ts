import type { KubeObject } from "@kubeverb/core"
import type { Rules } from "../builtin/Rules.ts"
import { badRequest } from "../Failure.ts"
import { entry } from "../json.ts"

const common: NonNullable<Rules["fields"]> = {
  "metadata.name": ({ metadata }) => metadata.name,
  "metadata.namespace": ({ metadata }) => metadata.namespace ?? "",
}

const unescape = (value: string): string =>
  value.replace(/\\.?|=/gs, (found) => {
    if (/^\\[\\,=]$/.test(found)) return found.slice(1)
    const why = found === "=" ? "unescaped character in value: 61" : `invalid escape sequence: ${found}`
    throw badRequest(`invalid field selector: ${why}`)
  })

/** Reads a field selector, which may name the `fields` of a kind. An empty one matches everything. */
export const parseFields = (selector: string, fields: Rules["fields"]): ((object: KubeObject) => boolean) => {
  const tests = (selector.match(/(?:\\.?|[^\\,])+/gs) ?? []).map((term) => {
    const operator = /!=|==?/.exec(term)
    if (operator === null) throw badRequest(`invalid selector: '${selector}'; can't understand '${term}'`)
    const value = unescape(term.slice(operator.index + operator[0].length))
    const field = term.slice(0, operator.index)
    const read = entry(fields, field) ?? entry(common, field)
    if (read === undefined) throw badRequest(`field label not supported: ${field}`)
    return (object: KubeObject) => (read(object) === value) === (operator[0] !== "!=")
  })
  return (object) => tests.every((test) => test(object))
}
