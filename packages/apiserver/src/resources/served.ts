// What one mock serves: the built-in resources, and those of the CRDs in its store.
import { Kind } from "@kubeverb/core"
import type { CustomResourceDefinition as Crd } from "@kubeverb/kinds/apiextensions/v1"
import type { Store } from "../store/Store.ts"
import { builtinList, builtinResource } from "./builtin.ts"
import { customList, customResource, namesOf, servedVersions } from "./custom.ts"
import type { Listed, Resource } from "./Resource.ts"

/** The collection of CRDs in the store. */
export const definitions = "customresourcedefinitions.apiextensions.k8s.io"

/** The stored CRD of this name, if there is one. */
const crdNamed = (store: Store, name: string): Crd | undefined =>
  store.get(definitions, "", name)?.object as Crd | undefined

/** Every stored CRD. */
export const allCrds = (store: Store): Array<Crd> => store.objects<Crd>(definitions)

const versionOf = (crd: Crd, apiVersion: string): Crd["spec"]["versions"][number] | undefined =>
  servedVersions(crd).find(({ name }) => `${crd.spec.group}/${name}` === apiVersion)

/** The resource that is served under this name, if any is. */
export const findResource = (store: Store, apiVersion: string, plural: string): Resource | undefined => {
  if (builtinList(apiVersion)) return builtinResource(apiVersion, plural)
  const crd = crdNamed(store, `${plural}.${Kind.group({ apiVersion })}`)
  const version = crd && versionOf(crd, apiVersion)
  return version && customResource(crd, version, store.webhooks)
}

/** Whether the CRD of a custom resource has this version, served or not. */
export const hasVersion = (store: Store, { storage, group }: Resource, apiVersion: string): boolean =>
  crdNamed(store, storage)?.spec.versions.some(({ name }) => `${group}/${name}` === apiVersion) ?? true

/** The CRDs that serve a group and version, each with that version. */
export const crdsIn = (store: Store, apiVersion: string): Array<[Crd, Crd["spec"]["versions"][number]]> =>
  allCrds(store).flatMap((crd) => {
    const version = versionOf(crd, apiVersion)
    return version ? [[crd, version]] : []
  })

/** What discovery lists in a group and version: nothing, if it is not served. */
export const listResources = (store: Store, apiVersion: string): ReadonlyArray<Listed> =>
  builtinList(apiVersion) ?? crdsIn(store, apiVersion).flatMap(([crd, version]) => customList(crd, version))

/** The resource whose objects have this kind, if one is served. */
export const findKind = (store: Store, apiVersion: string, kind: string): Resource | undefined => {
  const builtin = builtinList(apiVersion)
  const plural = builtin
    ? builtin.find((it) => it.kind === kind && !it.name.includes("/"))?.name
    : crdsIn(store, apiVersion)
        .map(([crd]) => namesOf(crd))
        .find((names) => names.kind === kind)?.plural
  return plural === undefined ? undefined : findResource(store, apiVersion, plural)
}
