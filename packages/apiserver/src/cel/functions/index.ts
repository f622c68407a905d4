import { dyn, parseTypes, type Type } from "../Type.ts"
import { authorizer } from "./authorizer.ts"
import { lists } from "./lists.ts"
import { namedFormats } from "./namedFormats.ts"
import { network } from "./network.ts"
import type { Cost, Overload } from "./Overload.ts"
import { quantities } from "./quantities.ts"
import { semver } from "./semver.ts"
import { standard } from "./standard.ts"
import { strings } from "./strings.ts"

/** An overload whose signature has been read. A receiver is its first parameter. */
export interface Declared {
  readonly parameters: ReadonlyArray<Type>
  readonly result: Type
  readonly run: Overload[1]
  readonly cost: Cost
}

const namespaced = /^(?:optional|sets|strings|format|ip)\./

const declareAll = (): Map<string, Array<Declared>> => {
  const table = new Map<string, Array<Declared>>()
  const all = [standard, lists, strings, network, quantities, semver, namedFormats, authorizer].flat()
  for (const [generic, run, cost = () => 1] of all) {
    const [template = "", types = ""] = generic.split(" where ")
    for (const each of types.split(/, (?![^<]*>)/)) {
      const [head = "", parameters, result = ""] = template.replace(/\bT\b/g, each).split(/\(|\): /)
      const dot = namespaced.test(head) ? 0 : Math.max(0, head.indexOf("."))
      const name = head.slice(dot)
      const declared = {
        parameters: parseTypes(`${head.slice(0, dot)} ${parameters}`),
        result: parseTypes(result)[0] ?? dyn,
        run,
        cost,
      }
      table.set(name, [...(table.get(name) ?? []), declared])
    }
  }
  return table
}

let table: Map<string, Array<Declared>> | undefined

/** The overloads of an operator (`+`), a function (`size`, `sets.contains`) or a method (`.size`) in Kubernetes 1.34. */
export const overloadsOf = (name: string): ReadonlyArray<Declared> | undefined => (table ??= declareAll()).get(name)
