import type { Kind } from "@kubeverb/core"
import type * as Apiextensions from "@kubeverb/kinds/apiextensions/v1"
import type * as Schema from "effect/Schema"

/** A CEL validation rule. */
export interface Rule extends Apiextensions.ValidationRule {
  /** The field that is `self`, such as `spec.ports[]`. By default the whole object. */
  readonly at?: string | undefined
}

/** What defines a custom resource. */
export interface Options<Spec extends Schema.Top = Schema.Top, Status extends Schema.Top = Schema.Top> {
  readonly group: string
  readonly version: string
  readonly kind: string
  readonly plural: string
  readonly scope: Kind.Scope
  readonly spec: Spec
  /** Turns on the status subresource. Its own fields are all optional, since a status is written piece by piece. */
  readonly status?: Status | undefined
  readonly description?: string | undefined
  /** By default the kind in lower case. */
  readonly singular?: string | undefined
  readonly shortNames?: ReadonlyArray<string> | undefined
  readonly categories?: ReadonlyArray<string> | undefined
  /** The columns of `kubectl get`. */
  readonly printerColumns?:
    | ReadonlyArray<
        Apiextensions.CustomResourceColumnDefinition & { type: "string" | "integer" | "number" | "boolean" | "date" }
      >
    | undefined
  /** Paths that field selectors may use, such as `.spec.colour`. */
  readonly selectableFields?: ReadonlyArray<string> | undefined
  /** Turns on the scale subresource. */
  readonly scale?: Apiextensions.CustomResourceSubresourceScale | undefined
  /** CEL rules. One on the whole object can compare `self.spec`, `self.status` and `self.metadata.name`. */
  readonly rules?: ReadonlyArray<Rule> | undefined
  /** Makes the server warn whoever uses this version: in its own words, or in these. */
  readonly deprecated?: boolean | string | undefined
}

/** What defines a custom resource that has no `spec`. */
export interface OptionsWithoutSpec<
  Fields extends Schema.Top = Schema.Top,
  Status extends Schema.Top = Schema.Top,
> extends Omit<Options<Schema.Top, Status>, "spec"> {
  readonly spec?: never
  /** A struct of the fields that stand beside `metadata`, as a ConfigMap's `data` does. */
  readonly fields?: Fields | undefined
}

export type AnyOptions = Omit<OptionsWithoutSpec, "spec"> & { readonly spec?: Schema.Top | undefined }
