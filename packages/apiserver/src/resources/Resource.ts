import { Kind, type KubeObject } from "@kubeverb/core"
import type { Rules } from "../builtin/Rules.ts"
import type { Columns } from "../columns/cells.ts"
import type { Fields, Path } from "../json.ts"
import type { Schema } from "../schema/Schema.ts"
import type { Task } from "../Task.ts"

/** An object as the engine handles it. */
export type Item = KubeObject & Fields

/** A resource or a subresource, as discovery lists it. */
export interface Listed {
  readonly name: string
  readonly singularName: string
  readonly namespaced: boolean
  readonly group?: string
  readonly version?: string
  readonly kind: string
  readonly verbs: ReadonlyArray<string>
  readonly shortNames?: ReadonlyArray<string> | undefined
  readonly categories?: ReadonlyArray<string> | undefined
  readonly storageVersionHash?: string
}

/** Where the scale subresource finds its values. */
export interface ScalePaths {
  readonly wanted: Path
  readonly actual: Path
  readonly selector: Path | undefined
}

/** The forms that an object takes on its way to the store and back. None of these changes what it is given. */
export interface Codec {
  /** What a client sent, as a copy for a write to work on. The paths of the fields that it drops go in `unknown`. */
  readonly decode: (sent: Fields, unknown?: Array<string>) => Item
  /** What the server holds or has merged, as a copy for a write to work on. */
  readonly copy: (object: Fields) => Item
  /** A working copy as a client would see it. */
  readonly encode: (object: Fields) => Item
  /** A working copy without the empty lists and zeros that its rules may have left, where those do not count. */
  readonly tidy: (object: Item) => Item
  /** A form of a working copy in which two are equal if they would be stored the same. */
  readonly comparable: (object: Item) => Item
  /** Converts a working copy to the storage version. */
  readonly toStored: (object: Item) => Task<Item>
  /** Converts stored objects to this version, all in one go, as a conversion webhook is asked to. */
  readonly fromStored: (stored: ReadonlyArray<Item>) => Task<ReadonlyArray<Item>>
}

/** One version of a resource, built in or custom: all that the engine knows about it. */
export interface Resource extends Codec {
  readonly group: string
  readonly apiVersion: string
  readonly kind: string
  readonly listKind: string
  readonly plural: string
  readonly namespaced: boolean
  readonly isCustom: boolean
  /** Its collection in the store, such as `deployments.apps`, which all its versions share. */
  readonly storage: string
  readonly verbs: ReadonlyArray<string>
  /** The verbs of each subresource. */
  readonly subresources: ReadonlyMap<string, ReadonlyArray<string>>
  readonly schema: Schema
  readonly rules: Rules
  readonly scale: ScalePaths
  readonly columns: Columns
  /** The Warning header of every response about it. */
  readonly warning?: string | undefined
}

/** The subresources that discovery lists under a resource, with their verbs. */
export const subresourcesOf = (listed: ReadonlyArray<Listed>, plural: string): Resource["subresources"] =>
  new Map(
    listed
      .filter(({ name }) => name.startsWith(`${plural}/`))
      .map((it) => [it.name.slice(plural.length + 1), it.verbs]),
  )

/** The two parts of an `apiVersion`. */
export const groupVersion = (apiVersion: string): { readonly group: string; readonly version: string } => ({
  group: Kind.group({ apiVersion }),
  version: apiVersion.slice(apiVersion.indexOf("/") + 1),
})
