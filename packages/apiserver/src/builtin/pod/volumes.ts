import type * as V1 from "@kubeverb/kinds/core/v1"
import { each, exactlyOne, formatted, needs, present } from "../checks.ts"
import { duplicate, type Errors, forbidden, invalid, required } from "../FieldError.ts"
import { dnsLabel, dnsSubdomain } from "../formats.ts"
import { validateTemplateMetadata } from "../metadata.ts"
import { amount } from "../quantity.ts"
import { validateClaimSpec } from "../storage/claim.ts"
import { validateRelative, validateSource } from "../storage/sources.ts"
import { validateFieldRef, validateResourceRef } from "./environment.ts"

const sources = [
  "emptyDir",
  "hostPath",
  "gitRepo",
  "gcePersistentDisk",
  "awsElasticBlockStore",
  "secret",
  "nfs",
  "iscsi",
  "glusterfs",
  "flocker",
  "persistentVolumeClaim",
  "rbd",
  "cinder",
  "cephfs",
  "quobyte",
  "downwardAPI",
  "fc",
  "flexVolume",
  "configMap",
  "azureFile",
  "vsphereVolume",
  "photonPersistentDisk",
  "portworxVolume",
  "azureDisk",
  "storageos",
  "projected",
  "scaleIO",
  "csi",
  "ephemeral",
] as const

const fileFields = ["metadata.annotations", "metadata.labels", "metadata.name", "metadata.namespace", "metadata.uid"]

const validateMode = (field: string, mode = 0): Errors =>
  mode < 0 || mode > 0o777 ? [invalid(field, mode, "must be a number between 0 and 0777 (octal), both inclusive")] : []

function* validateFile(field: string, { path, mode }: { path: string; mode?: number }): Errors {
  yield* present(`${field}.path`, path)
  yield* validateRelative(`${field}.path`, path)
  if (/^\.\.[^/]/.test(path)) yield invalid(`${field}.path`, path, "must not start with '..'")
  yield* validateMode(`${field}.mode`, mode)
}

function* validateKeys(path: string, source: { items?: Array<V1.KeyToPath> } | undefined): Errors {
  for (const [field, item] of each(`${path}.items`, source?.items)) {
    yield* needs(field, item, "key")
    yield* validateFile(field, item)
  }
}

function* validateDownward(field: string, source: V1.DownwardAPIProjection | undefined): Errors {
  for (const item of source?.items ?? []) {
    yield* validateFile(field, item)
    if (item.fieldRef) {
      yield* validateFieldRef(`${field}.fieldRef`, item.fieldRef, fileFields)
      if (item.resourceFieldRef)
        yield invalid(field, "resource", "fieldRef and resourceFieldRef can not be specified simultaneously")
    } else if (!item.resourceFieldRef) yield required(field, "one of fieldRef and resourceFieldRef is required")
    else if (!item.resourceFieldRef.containerName) yield required(`${field}.resourceFieldRef.containerName`)
    else yield* validateResourceRef(`${field}.resourceFieldRef`, item.resourceFieldRef)
  }
}

function* validateProjection(field: string, source: V1.VolumeProjection): Errors {
  for (const key of ["secret", "configMap"] as const) {
    yield* needs(`${field}.${key}`, source[key], "name")
    yield* validateKeys(`${field}.${key}`, source[key])
  }
  yield* validateDownward(`${field}.downwardAPI`, source.downwardAPI)
  const { expirationSeconds = 3600, path } = source.serviceAccountToken ?? {}
  if (expirationSeconds < 600) {
    const detail = "may not specify a duration less than 10 minutes"
    yield invalid(`${field}.serviceAccountToken.expirationSeconds`, expirationSeconds, detail)
  }
  const tokenPath = field.replace(/sources\[\d+\]$/, "path")
  yield* path === "" ? [required(tokenPath)] : validateRelative(tokenPath, path)
  if (Object.keys(source).length > 1) yield forbidden(field, "may not specify more than 1 volume type per source")
}

function* validateVolume(field: string, volume: V1.Volume): Errors {
  yield* exactlyOne(field, volume, sources, "volume type")
  yield* validateSource(field, volume)
  if (amount(volume.emptyDir?.sizeLimit) < 0n) {
    yield forbidden(`${field}.emptyDir.sizeLimit`, "SizeLimit field must be a valid resource quantity")
  }
  yield* needs(`${field}.secret`, volume.secret, "secretName")
  yield* needs(`${field}.configMap`, volume.configMap, "name")
  yield* needs(`${field}.persistentVolumeClaim`, volume.persistentVolumeClaim, "claimName")
  for (const key of ["secret", "configMap", "downwardAPI", "projected"] as const) {
    yield* validateMode(`${field}.${key}.defaultMode`, volume[key]?.defaultMode)
  }
  yield* validateKeys(`${field}.secret`, volume.secret)
  yield* validateKeys(`${field}.configMap`, volume.configMap)
  yield* validateDownward(`${field}.downwardAPI`, volume.downwardAPI)
  for (const source of each(`${field}.projected.sources`, volume.projected?.sources))
    yield* validateProjection(...source)
  const files = volume.projected?.sources?.flatMap((it) =>
    [it.secret, it.configMap, it.downwardAPI].flatMap((source) => source?.items?.map(({ path }) => path) ?? []),
  )
  if (files && new Set(files).size < files.length)
    yield invalid(`${field}.projected`, volume.name, "conflicting duplicate paths")
  yield* validateRelative(`${field}.gitRepo.directory`, volume.gitRepo?.directory)
  yield* needs(`${field}.csi.nodePublishSecretRef`, volume.csi?.nodePublishSecretRef, "name")
  yield* formatted(`${field}.csi.name`, volume.csi?.nodePublishSecretRef?.name, dnsSubdomain)
  yield* needs(`${field}.ephemeral`, volume.ephemeral, "volumeClaimTemplate")
  const claim = volume.ephemeral?.volumeClaimTemplate
  yield* validateTemplateMetadata(`${field}.ephemeral.volumeClaimTemplate.metadata`, claim?.metadata)
  if (claim) yield* validateClaimSpec(`${field}.ephemeral.volumeClaimTemplate.spec`, claim.spec)
  yield* present(`${field}.name`, volume.name, dnsLabel)
}

/** Checks a pod's volumes, and adds to `sound` the name of each that has no fault: only those can be mounted. */
export function* validateVolumes(
  path: string,
  volumes: ReadonlyArray<V1.Volume> | undefined,
  sound: Set<string>,
): Errors {
  for (const [field, volume] of each(path, volumes)) {
    const errors = [...validateVolume(field, volume)]
    if (sound.has(volume.name)) errors.push(duplicate(`${field}.name`, volume.name))
    if (errors.length === 0) sound.add(volume.name)
    yield* errors
  }
}
