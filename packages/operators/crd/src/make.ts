import type { Kind, KubeObject, ObjectMeta } from "@kubeverb/core"
import type { CustomResourceDefinition } from "@kubeverb/kinds"
import * as Schema from "effect/Schema"
import * as SchemaAST from "effect/SchemaAST"
import { check } from "./check.ts"
import { define } from "./define.ts"
import type { AnyOptions, Options, OptionsWithoutSpec } from "./options.ts"

/** An object of a kind that `Crd.make` defined. */
export type CustomObject<Spec, Status = never> = {
  apiVersion: string
  kind: string
  metadata: ObjectMeta
  spec: Spec
  status?: Partial<Status>
}

/** A kind that also has its CustomResourceDefinition. */
export interface Crd<T extends KubeObject = KubeObject> extends Kind<T> {
  readonly plural: string
  readonly scope: Kind.Scope
  /** Plain JSON, for `Crd.install`, for `sync` or for a file. */
  readonly definition: CustomResourceDefinition
  /** Carries `T` for `typeof Widget.Type`. It is absent at run time. */
  readonly Type: T
  /** The other versions that `Crd.addVersion` has added. */
  readonly otherVersions?: ReadonlyArray<OtherVersion> | undefined
}

/** A version beside the storage version. Each function returns a whole object, and may throw. */
export interface OtherVersion {
  readonly kind: Kind
  readonly toStorage: (object: KubeObject) => KubeObject
  readonly fromStorage: (object: KubeObject) => KubeObject
}

/** A struct's own filters are left to the server, since they were written for a value that has every field. */
const partial = ({ ast }: Schema.Top): Schema.Top => {
  if (!SchemaAST.isObjects(ast)) return Schema.make(ast)
  const fields = ast.propertySignatures.map(
    ({ name, type }) => new SchemaAST.PropertySignature(name, Schema.optionalKey(Schema.make<Schema.Top>(type)).ast),
  )
  return Schema.make(new SchemaAST.Objects(fields, ast.indexSignatures))
}

const build = (options: AnyOptions): Omit<Crd, "Type"> => {
  const { group, version, kind, plural, scope, spec, fields, status } = options
  // The round trip drops what is `undefined`, and shares nothing with the options.
  const definition = JSON.parse(JSON.stringify(define(options))) as CustomResourceDefinition
  const parts: Schema.Top = Schema.Struct({
    ...(spec && { spec }),
    ...(status && { status: Schema.optionalKey(partial(status)) }),
  })
  const checkParts = check(parts as Schema.Decoder<unknown>)
  const checkFields = fields && check(fields as Schema.Decoder<unknown>)
  return {
    apiVersion: `${group}/${version}`,
    kind,
    plural,
    scope,
    definition,
    check: (object) => checkFields?.(object) ?? checkParts(object),
  }
}

/**
 * Defines a custom resource. The result is a Kind for every verb, and checks each response against the Schemas without
 * changing it. What is written is checked by the server alone, so an apply or a patch may leave fields out.
 *
 * @throws CrdError if an option is unknown, a name is malformed, or a Schema has a part that a CRD cannot express.
 * @example
 * ```ts
 * import { Crd } from "kubeverb/crd"
 * import { Schema } from "effect"
 *
 * const spec = Schema.Struct({ page: Schema.String })
 * const Site = Crd.make({ group: "example.com", version: "v1", kind: "Site", plural: "sites", scope: "Namespaced", spec })
 * ```
 */
export const make = build as (<Fields extends Schema.Top = Schema.Unknown, Status extends Schema.Top = Schema.Never>(
  options: OptionsWithoutSpec<Fields, Status>,
) => Crd<KubeObject & Fields["Encoded"] & { status?: Partial<Status["Encoded"]> }>) &
  (<Spec extends Schema.Top, Status extends Schema.Top = Schema.Never>(
    options: Options<Spec, Status>,
  ) => Crd<CustomObject<Spec["Encoded"], Status["Encoded"]>>)
