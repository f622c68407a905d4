import type { PersistentVolumeSpec, Volume } from "@kubeverb/kinds/core/v1"
import { formatted, needs, oneOf, present } from "../checks.ts"
import { type Errors, invalid, required } from "../FieldError.ts"
import { dnsSubdomain } from "../formats.ts"
import { validatePlugins } from "./plugins.ts"

type Source = Volume | PersistentVolumeSpec

const hostPathTypes = [
  "",
  "BlockDevice",
  "CharDevice",
  "Directory",
  "DirectoryOrCreate",
  "File",
  "FileOrCreate",
  "Socket",
]

/** A path does not climb out of its folder. */
export const validateNoBacksteps = (field: string, path: string): Errors =>
  path.split("/").includes("..") ? [invalid(field, path, "must not contain '..'")] : []

/** A path stays inside its folder. */
export function* validateRelative(field: string, path = ""): Errors {
  if (path.startsWith("/")) yield invalid(field, path, "must be a relative path")
  yield* validateNoBacksteps(field, path)
}

/** Checks the name of a driver of volumes or of devices. */
export const validateDriverName = (field: string, name: string): Errors => [
  ...present(field, name),
  ...formatted(field, name, (it) => dnsSubdomain(it.toLowerCase())),
]

/** The defaults of the sources that a pod's volume and a PersistentVolume have in common. */
export const defaultSource = ({ hostPath, iscsi, rbd, azureDisk, scaleIO }: Source): void => {
  if (hostPath) hostPath.type ??= ""
  if (iscsi) iscsi.iscsiInterface ||= "default"
  if (rbd) {
    rbd.pool ||= "rbd"
    rbd.user ||= "admin"
    rbd.keyring ||= "/etc/ceph/keyring"
  }
  if (azureDisk) {
    azureDisk.cachingMode ??= "ReadWrite"
    azureDisk.kind ??= "Shared"
    azureDisk.fsType ??= "ext4"
    azureDisk.readOnly ??= false
  }
  if (scaleIO) {
    scaleIO.storageMode ||= "ThinProvisioned"
    scaleIO.fsType ||= "xfs"
  }
}

/** Checks the sources that a pod's volume and a PersistentVolume have in common. */
export function* validateSource(field: string, source: Source): Errors {
  const { hostPath, nfs, csi } = source
  yield* validatePlugins(field, source)
  if (hostPath?.path) {
    yield* validateNoBacksteps(`${field}.hostPath.path`, hostPath.path)
    yield* oneOf(`${field}.hostPath.type`, hostPath.type, hostPathTypes)
  } else if (hostPath) yield required(`${field}.hostPath.path`)
  yield* needs(`${field}.nfs`, nfs, "server", "path")
  if (nfs && !nfs.path.startsWith("/")) yield invalid(`${field}.nfs.path`, nfs.path, "must be an absolute path")
  if (csi) yield* validateDriverName(`${field}.csi.driver`, csi.driver)
}
