import type { Kind } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { CrdError } from "../CrdError.ts"
import { groupName, kindName, lowerName, scopeName } from "../names.ts"
import { quote, refuse } from "../refuse.ts"
import { print } from "./print.ts"
import { type Field, listAt, nodeAt, structOf } from "./shape.ts"

/** The TypeScript module of one kind and version. */
export interface GeneratedModule {
  /** `GROUP/VERSION/KIND.ts`. It is relative, and never leads out of the folder that it is joined to. */
  readonly path: string
  /** Its first line says that it was generated, and is the same in every module. */
  readonly text: string
}

const identity = ({ apiVersion, kind }: Kind.Resource): ReadonlyArray<Field> => [
  { name: "apiVersion", shape: { _tag: "Literals", values: [apiVersion] }, required: true },
  { name: "kind", shape: { _tag: "Literals", values: [kind] }, required: true },
  { name: "metadata", shape: { _tag: "Metadata" }, required: true },
]

const modulesOf = (definition: unknown): Array<GeneratedModule> => {
  const { apiVersion, kind: declared, spec } = nodeAt("the definition", definition)
  if (declared !== "CustomResourceDefinition") {
    return refuse("kind", `expected "CustomResourceDefinition", but got ${quote(declared)}`)
  }
  if (apiVersion !== "apiextensions.k8s.io/v1") {
    return refuse("apiVersion", `expected "apiextensions.k8s.io/v1", but got ${quote(apiVersion)}`)
  }
  const fields = nodeAt("spec", spec)
  const names = nodeAt("spec.names", fields["names"])
  const group = groupName("spec.group", fields["group"])
  const kind = kindName("spec.names.kind", names["kind"])
  const plural = lowerName("spec.names.plural", names["plural"])
  const scope = scopeName("spec.scope", fields["scope"]) as Kind.Scope
  const modules = listAt("spec.versions", fields["versions"]).flatMap((value, index) => {
    const at = `spec.versions[${index}]`
    const version = nodeAt(at, value)
    if (version["served"] === false) return []
    const resource = { apiVersion: `${group}/${lowerName(`${at}.name`, version["name"])}`, kind, plural, scope }
    const path = `${at}.schema.openAPIV3Schema`
    const schema = nodeAt(path, nodeAt(`${at}.schema`, version["schema"])["openAPIV3Schema"] ?? refuse(path, "missing"))
    const text = print(resource, structOf(schema, path, identity(resource)), schema["description"])
    return [{ path: `${resource.apiVersion}/${kind}.ts`, text }]
  })
  return modules.length > 0 ? modules : refuse("spec.versions", "no version is served")
}

/** One module for each served version of a CustomResourceDefinition, with its type, its Schema and its Kind. */
export const generate = (definition: unknown): Effect.Effect<Array<GeneratedModule>, CrdError> =>
  Effect.suspend(() => {
    try {
      return Effect.succeed(modulesOf(definition))
    } catch (error) {
      return error instanceof CrdError ? Effect.fail(error) : Effect.die(error)
    }
  })
