import type { AnyObject } from "@kubeverb/core"
import { type Document, type Fields, isMap } from "@kubeverb/yaml/internal"
import * as Predicate from "effect/Predicate"

const describe = (value: unknown): string =>
  Array.isArray(value) ? "a list" : isMap(value) ? "a map" : typeof value === "string" ? "text" : JSON.stringify(value)

const textProblem = (path: string, value: unknown): string | undefined =>
  Predicate.isNullish(value) || typeof value === "string"
    ? undefined
    : `${path} must be text, but is read as ${describe(value)}: put it in quotes`

const metadataProblem = (metadata: unknown): string | undefined => {
  if (Predicate.isNullish(metadata)) return undefined
  if (!isMap(metadata)) return `metadata must be a map, but is ${describe(metadata)}`
  for (const field of ["labels", "annotations"]) {
    const map = metadata[field] ?? {}
    if (!isMap(map)) return `metadata.${field} must be a map, but is ${describe(map)}`
    for (const [key, value] of Object.entries(map)) {
      if (typeof value !== "string" && value !== null) return textProblem(`metadata.${field}.${key}`, value)
    }
  }
  return textProblem("metadata.name", metadata["name"]) ?? textProblem("metadata.namespace", metadata["namespace"])
}

const objectProblem = (object: Fields): string | undefined => {
  for (const field of ["kind", "apiVersion"]) {
    if (!object[field] || typeof object[field] !== "string") return `the object has no ${field}`
  }
  return metadataProblem(object["metadata"])
}

/** The objects in a document: itself, the items of a list, or none if it is empty. Throws a `YamlError`. */
export const objectsOf = ({ value, error }: Document): Array<AnyObject> => {
  const flatten = (written: unknown, path: string, inherited?: Fields): Array<AnyObject> => {
    const refuse = (problem: string): never => {
      throw error(path + problem, written)
    }
    if (!isMap(written)) return refuse(`expected an object with apiVersion and kind, but found ${describe(written)}`)
    // The items of a typed list, as the server sends one, do not name their kind.
    const object = written["kind"] || written["apiVersion"] ? written : { ...written, ...inherited }
    const problem = objectProblem(object)
    if (problem !== undefined) return refuse(problem)
    const { apiVersion, kind, items } = object as AnyObject
    if (items === undefined || !kind.endsWith("List")) return [object as AnyObject]
    if (items !== null && !Array.isArray(items)) return refuse(`items must be a list, but is ${describe(items)}`)
    const type = { apiVersion, kind: kind.slice(0, -"List".length) }
    return (items ?? []).flatMap((item: unknown, index) => flatten(item, `${path}items[${index}]: `, type))
  }
  return value === null ? [] : flatten(value, "")
}
