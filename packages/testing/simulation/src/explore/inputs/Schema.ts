import { Kind, KubeRequest, Transport, Verb } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import type { Example } from "../options.ts"

/** As much of an OpenAPI schema as says which values to try. */
export interface Schema {
  readonly $ref?: string
  readonly allOf?: ReadonlyArray<Schema>
  readonly type?: string
  readonly format?: string
  readonly pattern?: string
  readonly enum?: ReadonlyArray<unknown>
  readonly default?: unknown
  readonly example?: unknown
  readonly minimum?: number
  readonly maximum?: number
  readonly exclusiveMinimum?: boolean
  readonly exclusiveMaximum?: boolean
  readonly multipleOf?: number
  readonly minLength?: number
  readonly maxLength?: number
  readonly minItems?: number
  readonly required?: ReadonlyArray<string>
  readonly properties?: Readonly<Record<string, Schema>>
  readonly additionalProperties?: Schema | boolean
  readonly items?: Schema
  readonly "x-kubernetes-int-or-string"?: boolean
  readonly "x-kubernetes-group-version-kind"?: ReadonlyArray<{ readonly kind: string }>
}

/** What the cluster says of an example's kind. */
export interface KindSchema {
  readonly root: Schema
  /** A schema with what its `$ref` and `allOf` stand for. */
  readonly resolve: (schema: Schema) => Schema
  readonly isNamespaced: boolean
}

export const readSchema = Effect.fnUntraced(function* (example: Example) {
  const { scope } = yield* Transport.use((transport) => transport.resolve(Kind.of(example)))
  const path = `/openapi/v3/${Kind.group(example) ? "apis" : "api"}/${example.apiVersion}`
  const document = yield* Effect.flatMap(Verb.send(KubeRequest.make({ verb: "explore", path })), Verb.json)
  const { schemas } = (document as { readonly components: { readonly schemas: Record<string, Schema> } }).components
  const resolve = ({ $ref, allOf = [], ...own }: Schema): Schema => {
    const referred = $ref === undefined ? [] : [schemas[$ref.slice($ref.lastIndexOf("/") + 1)] ?? {}]
    return Object.assign({}, ...[...referred, ...allOf].map(resolve), own) as Schema
  }
  const isOfKind = (schema: Schema): boolean =>
    schema["x-kubernetes-group-version-kind"]?.some(({ kind }) => kind === example.kind) === true
  const root = Object.values(schemas).find(isOfKind) ?? {}
  return { root, resolve, isNamespaced: scope === "Namespaced" } satisfies KindSchema
})
