// How a container uses its pod's volumes.
import type * as V1 from "@kubeverb/kinds/core/v1"
import { each, needs, oneOf, repeats } from "../checks.ts"
import { type Errors, forbidden, invalid, notFound } from "../FieldError.ts"
import { validateNoBacksteps, validateRelative } from "../storage/sources.ts"

function* validateRecursion(
  field: string,
  { recursiveReadOnly: mode, readOnly, mountPropagation = "None" }: V1.VolumeMount,
): Errors {
  yield* oneOf(field, mode, ["Disabled", "Enabled", "IfPossible"])
  if (mode !== "Enabled" && mode !== "IfPossible") return
  if (!readOnly) yield forbidden(field, "may only be specified when readOnly is true")
  if (mountPropagation !== "None")
    yield forbidden(field, "may only be specified when mountPropagation is None or not specified")
}

/** Checks a container's block devices against the pod's sound volumes. */
export function* validateDevices(
  path: string,
  container: V1.Container,
  spec: V1.PodSpec,
  volumes: ReadonlySet<string>,
): Errors {
  const isRepeat = repeats()
  for (const [field, device] of each(path, container.volumeDevices)) {
    const volume = spec.volumes?.find(({ name }) => name === device.name)
    yield* needs(field, device, "name", "devicePath")
    for (const key of ["name", "devicePath"] as const)
      if (isRepeat(`${key} ${device[key]}`)) yield invalid(`${field}.${key}`, device[key], "must be unique")
    if (!volumes.has(device.name)) yield notFound(`${field}.name`, device.name)
    else if (!volume?.persistentVolumeClaim && !volume?.ephemeral) {
      yield invalid(
        `${field}.name`,
        device.name,
        "can only use volume source type of PersistentVolumeClaim or Ephemeral for block mode",
      )
    }
    if (container.volumeMounts?.some(({ name }) => name === device.name))
      yield invalid(`${field}.name`, device.name, "must not already exist in volumeMounts")
    if (container.volumeMounts?.some(({ mountPath }) => mountPath === device.devicePath))
      yield invalid(`${field}.devicePath`, device.devicePath, "must not already exist as a path in volumeMounts")
    yield* validateNoBacksteps(`${field}.devicePath`, device.devicePath)
  }
}

/** Checks a container's mounts against the pod's sound volumes. */
export function* validateMounts(path: string, container: V1.Container, volumes: ReadonlySet<string>): Errors {
  const isRepeat = repeats()
  for (const [field, mount] of each(path, container.volumeMounts)) {
    yield* needs(field, mount, "name", "mountPath")
    if (!volumes.has(mount.name)) yield notFound(`${field}.name`, mount.name)
    if (isRepeat(mount.mountPath)) yield invalid(`${field}.mountPath`, mount.mountPath, "must be unique")
    if (container.volumeDevices?.some(({ name }) => name === mount.name))
      yield invalid(`${field}.name`, mount.name, "must not already exist in volumeDevices")
    if (container.volumeDevices?.some(({ devicePath }) => devicePath === mount.mountPath))
      yield invalid(`${field}.mountPath`, mount.mountPath, "must not already exist as a path in volumeDevices")
    yield* validateRelative(`${path}.subPath`, mount.subPath)
    yield* validateRelative(`${path}.subPathExpr`, mount.subPathExpr)
    if (mount.subPath && mount.subPathExpr) {
      yield invalid(`${field}.subPathExpr`, mount.subPathExpr, "subPathExpr and subPath are mutually exclusive")
    }
    yield* validateRecursion(`${path}.recursiveReadOnly`, mount)
    yield* oneOf(`${path}.mountPropagation`, mount.mountPropagation, ["Bidirectional", "HostToContainer", "None"])
    if (mount.mountPropagation === "Bidirectional" && !container.securityContext?.privileged) {
      const detail = "Bidirectional mount propagation is available only to privileged containers"
      yield forbidden(`${path}.mountPropagation`, detail)
    }
  }
}
