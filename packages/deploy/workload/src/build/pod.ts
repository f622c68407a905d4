import type { Input } from "@kubeverb/core"
import type * as Core from "@kubeverb/kinds/core/v1"
import { listAt, objectAt, portAt, refuse, textAt } from "../internal/refuse.ts"
import type { Container, Description, Port } from "./description.ts"
import { Sources } from "./sources.ts"

/** An empty list or map would make this manager an owner of the field, to no purpose. */
export const unlessEmpty = <A extends object>(values: A): A | undefined =>
  Object.values(values).some((value) => value !== undefined) ? values : undefined

/** A container's ports in their long form. */
export const portsOf = (path: string, { ports }: Container): Array<Exclude<Port, number>> =>
  listAt(`${path}.ports`, ports).map((port, index) => {
    const long = typeof port === "object" && port !== null ? port : { containerPort: port }
    return { ...long, containerPort: portAt(`${path}.ports[${index}]`, long.containerPort) }
  })

const containerOf = (path: string, container: Container, sources: Sources): Input<Core.Container> => {
  const { name, env = {}, envFrom, mounts = {}, volumeMounts, ...rest } = objectAt(path, container)
  const variables = Object.entries(objectAt(`${path}.env`, env)).flatMap(([name, value]) =>
    value === undefined ? [] : [{ name, ...sources.variable(`${path}.env.${name}`, value) }],
  )
  const mounted = Object.entries(objectAt(`${path}.mounts`, mounts)).map(([mountPath, mount]) => {
    const at = `${path}.mounts[${JSON.stringify(mountPath)}]`
    const { from, ...options } = ("from" in objectAt(at, mount) ? mount : { from: mount }) as Extract<
      typeof mount,
      { from: unknown }
    >
    return { ...options, mountPath, name: sources.volume(at, from) }
  })
  return {
    name: textAt(`${path}.name`, name),
    ...rest,
    env: unlessEmpty(variables),
    envFrom: unlessEmpty(
      listAt(`${path}.envFrom`, envFrom).map((source, index) => sources.variables(`${path}.envFrom[${index}]`, source)),
    ),
    ports: unlessEmpty(portsOf(path, container).map((port) => ({ ...port, servicePort: undefined }))),
    volumeMounts: unlessEmpty([...listAt(`${path}.volumeMounts`, volumeMounts), ...mounted]),
  }
}

/** The pod template, with the checksum of the content that it uses in the annotation of this name. */
export const podTemplate = (description: Description, annotation: string): Input<Core.PodTemplateSpec> => {
  const sources = new Sources(description)
  for (const volume of listAt("pod.volumes", description.pod?.volumes)) sources.volume("pod.volumes", volume)
  const [containers, initContainers] = (["containers", "initContainers"] as const).map((field) =>
    unlessEmpty(
      listAt(field, description[field]).map((each, index) => containerOf(`${field}[${index}]`, each, sources)),
    ),
  )
  if (description.containers === undefined) return refuse("containers", "expected a list")
  const annotations = unlessEmpty({ ...description.podAnnotations, [annotation]: sources.checksum })
  return {
    metadata: unlessEmpty({ labels: description.labels, annotations }),
    spec: { ...description.pod, containers, initContainers, volumes: unlessEmpty(sources.volumes) },
  }
}
