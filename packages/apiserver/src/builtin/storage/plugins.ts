// The volume plugins that are built into Kubernetes, most of them older than CSI.
import type { PersistentVolumeSpec, SecretReference, Volume } from "@kubeverb/kinds/core/v1"
import { isEmpty } from "../../json.ts"
import { between, formatted, needs, oneOf, present } from "../checks.ts"
import { type Errors, invalid, notSupported, required } from "../FieldError.ts"
import { dnsLabel, dnsSubdomain, type Format } from "../formats.ts"

type Source = Volume | PersistentVolumeSpec

/** The fields that each plugin must have. */
const needed: Readonly<Record<string, ReadonlyArray<string>>> = {
  awsElasticBlockStore: ["volumeID"],
  azureDisk: ["diskName", "diskURI"],
  azureFile: ["secretName", "shareName"],
  cephfs: ["monitors"],
  cinder: ["volumeID"],
  flexVolume: ["driver"],
  gitRepo: ["repository"],
  glusterfs: ["endpoints", "path"],
  iscsi: ["targetPortal", "iqn"],
  photonPersistentDisk: ["pdID"],
  portworxVolume: ["volumeID"],
  quobyte: ["volume"],
  rbd: ["monitors", "image"],
  scaleIO: ["gateway", "system", "volumeName"],
  vsphereVolume: ["volumePath"],
}

const iscsiName: Format = (name) =>
  /^iqn\.\d{4}-\d\d\.[a-zA-Z\d.-]+:[^,;*&$|\s]+$|^eui.[a-zA-Z\d]{16}$|^naa.[a-zA-Z\d]{32}$/.test(name)
    ? []
    : ["must be valid format starting with iqn, eui, or naa"]

function* validateBlockDevices(
  path: string,
  { iscsi, fc, awsElasticBlockStore, gcePersistentDisk, azureDisk }: Source,
): Errors {
  yield* between(`${path}.awsElasticBlockStore.partition`, awsElasticBlockStore?.partition, 1, 255)
  yield* needs(`${path}.persistentDisk`, gcePersistentDisk, "pdName")
  yield* between(`${path}.persistentDisk.partition`, gcePersistentDisk?.partition, 1, 255)
  yield* formatted(`${path}.iscsi.iqn`, iscsi?.iqn || undefined, iscsiName)
  yield* formatted(`${path}.iscsi.initiatorname`, iscsi?.initiatorName, iscsiName)
  yield* between(`${path}.iscsi.lun`, iscsi?.lun, 0, 255)
  if (iscsi?.chapAuthDiscovery || iscsi?.chapAuthSession) yield* needs(`${path}.iscsi`, iscsi, "secretRef")
  if (fc && isEmpty(fc.targetWWNs) === isEmpty(fc.wwids)) {
    const field = `${path}.fc.targetWWNs`
    const why = "must specify either targetWWNs or wwids, but not both"
    yield isEmpty(fc.wwids) ? required(field, why) : invalid(field, fc.targetWWNs, why)
  }
  if (fc?.targetWWNs && fc.lun === undefined)
    yield required(`${path}.fc.lun`, "lun is required if targetWWNs is specified")
  else if (fc?.targetWWNs) yield* between(`${path}.fc.lun`, fc.lun, 0, 255)
  if (!azureDisk) return
  yield* oneOf(`${path}.azureDisk.cachingMode`, azureDisk.cachingMode, ["None", "ReadOnly", "ReadWrite"])
  yield* oneOf(`${path}.azureDisk.kind`, azureDisk.kind, ["Dedicated", "Managed", "Shared"])
  const prefix = azureDisk.kind === "Managed" ? "/subscriptions/" : "https://"
  if (!azureDisk.diskURI.startsWith(prefix))
    yield notSupported(`${path}.azureDisk.diskURI`, azureDisk.diskURI, [`${prefix}...`])
}

function* validateFileSystems(path: string, { flocker, quobyte, storageos }: Source): Errors {
  if (flocker && !flocker.datasetName && !flocker.datasetUUID)
    yield required(`${path}.flocker`, "one of datasetName and datasetUUID is required")
  if (flocker?.datasetName && flocker.datasetUUID) {
    yield invalid(`${path}.flocker`, "resource", "datasetName and datasetUUID can not be specified simultaneously")
  }
  if (flocker?.datasetName?.includes("/"))
    yield invalid(`${path}.flocker.datasetName`, flocker.datasetName, "must not contain '/'")
  if (quobyte) {
    yield* present(`${path}.quobyte.registry`, quobyte.registry, (pairs) =>
      pairs.split(",").every((pair) => pair.includes(":"))
        ? []
        : ["must be a host:port pair or multiple pairs separated by commas"],
    )
  }
  if (storageos) yield* present(`${path}.storageos.volumeName`, storageos.volumeName, dnsLabel)
  yield* formatted(`${path}.storageos.volumeNamespace`, storageos?.volumeNamespace, dnsLabel)
}

/** Checks the plugins that a pod's volume and a PersistentVolume have in common. */
export function* validatePlugins(path: string, source: Source): Errors {
  for (const [plugin, settings] of Object.entries(source) as Array<[string, Record<string, unknown>]>) {
    for (const name of needed[plugin] ?? []) if (!settings[name]) yield required(`${path}.${plugin}.${name}`)
  }
  yield* validateBlockDevices(path, source)
  yield* validateFileSystems(path, source)
  for (const plugin of ["cinder", "storageos"] as const)
    yield* needs(`${path}.${plugin}.secretRef`, source[plugin]?.secretRef, "name")
}

function* validateSecretReference(field: string, reference: SecretReference | undefined): Errors {
  if (!reference) return
  yield* present(`${field}.name`, reference.name, dnsSubdomain)
  yield* present(`${field}.namespace`, reference.namespace, dnsLabel)
}

/** Checks what a PersistentVolume's plugin refers to in a namespace. */
export function* validatePluginReferences(path: string, spec: PersistentVolumeSpec): Errors {
  for (const plugin of ["cinder", "storageos"] as const)
    yield* needs(`${path}.${plugin}.secretRef`, spec[plugin]?.secretRef, "namespace")
  yield* needs(`${path}.iscsi.secretRef`, spec.iscsi?.secretRef, "name")
  if (spec.azureFile?.secretNamespace === "") yield required(`${path}.azureFile.secretNamespace`)
  yield* formatted(`${path}.glusterfs.endpointsNamespace`, spec.glusterfs?.endpointsNamespace, dnsLabel)
  for (const use of ["controllerPublish", "controllerExpand", "nodePublish", "nodeExpand"] as const) {
    yield* validateSecretReference(`${path}.csi.${use}SecretRef`, spec.csi?.[`${use}SecretRef`])
  }
}

const removed = {
  photonPersistentDisk: "v1.11, non-functional in v1.16+",
  gitRepo: "v1.11, and disabled by default in v1.33+",
  scaleIO: "v1.16, non-functional in v1.22+",
  flocker: "v1.22, non-functional in v1.25+",
  storageOS: "v1.22, non-functional in v1.25+",
  quobyte: "v1.22, non-functional in v1.25+",
  glusterfs: "v1.25, non-functional in v1.26+",
  cephfs: "v1.28, non-functional in v1.31+",
  rbd: "v1.28, non-functional in v1.31+",
}

/** Warns of a plugin that no longer works. */
export const pluginWarnings = (path: string, source: object): Array<string> =>
  Object.entries(removed)
    .filter(([plugin]) => plugin.replace("OS", "os") in source)
    .map(([plugin, when]) => `${path}.${plugin}: deprecated in ${when}`)
