import { createHmac, hash } from "node:crypto"
import type { Input } from "@kubeverb/core"
import { describeType, show } from "@kubeverb/core/internal"
import type * as Core from "@kubeverb/kinds/core/v1"
import * as Equal from "effect/Equal"
import { fieldsAt, objectAt, refuse, textAt } from "../internal/refuse.ts"
import type { Config, Description, EnvValue, Source } from "./description.ts"

type Volume = Input<Core.Volume>

const base64 = (values: Input<Record<string, string>> = {}): Record<string, string> =>
  Object.fromEntries(
    Object.entries(values ?? {}).flatMap(([key, text]) =>
      text === undefined ? [] : [[key, Buffer.from(String(text)).toString("base64")]],
    ),
  )

/** Each key's bytes in base64, so that an object has the same content before and after the server has stored it. */
const contentOf = (config: Config): Readonly<Record<string, string | undefined>> =>
  config.kind === "Secret"
    ? { ...config.data, ...base64(config.stringData) }
    : { ...config.binaryData, ...base64(config.data) }

const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1)

/** A volume's name has no dots and is shorter than an object's, so a hash keeps apart those that were changed to fit. */
const volumeName = (prefix: string, name: string): string => {
  const whole = `${prefix}-${name}`
  const fitted = whole.replaceAll(".", "-").slice(0, 54)
  return fitted === whole ? whole : `${fitted}-${hash("sha256", whole).slice(0, 8)}`
}

/** Turns the objects that one pod uses into references, and collects its volumes and the content that it depends on. */
export class Sources {
  readonly #namespace: string | undefined
  readonly #checksumKey: string | undefined
  readonly #volumes = new Map<string, Volume>()
  readonly #contents = new Map<string, unknown>()

  constructor({ namespace, checksumKey }: Description) {
    if (checksumKey !== undefined && !(typeof checksumKey === "string" && checksumKey.length >= 16)) {
      refuse("checksumKey", "expected a random string of at least 16 characters")
    }
    this.#checksumKey = checksumKey
    this.#namespace = namespace
  }

  #nameOf(path: string, source: Source): string {
    const name = textAt(`${path}.metadata.name`, source.metadata?.name)
    const { namespace } = source.metadata
    return namespace && this.#namespace && namespace !== this.#namespace
      ? refuse(
          path,
          `${source.kind} ${show(name)} is in ${show(namespace)}, but the pod is in ${show(this.#namespace)}`,
        )
      : name
  }

  #use(path: string, config: Config): string {
    if (objectAt(path, config).kind !== "ConfigMap" && config.kind !== "Secret") {
      return refuse(
        path,
        `expected an object whose kind is ConfigMap or Secret, but its kind is ${show((config as Config).kind)}`,
      )
    }
    const name = this.#nameOf(path, config)
    const content = Object.entries(contentOf(config))
      .filter(([, value]) => value !== undefined)
      .toSorted(byKey)
    const isPrivate = config.kind === "Secret" && content.length > 0
    this.#contents.set(`${config.kind}/${name}`, isPrivate ? this.#keyedHash(path, config, content) : content)
    return name
  }

  /** Anyone who can read a pod could test guesses against a plain hash. A uid is random, and is read with its Secret. */
  #keyedHash(path: string, { metadata }: Config, content: unknown): string {
    const key =
      this.#checksumKey ??
      (metadata.uid ||
        refuse(
          path,
          `the pod's checksum of the Secret ${show(metadata.name)} would give its values away: pass the Secret that apply or get returned, or give the description a checksumKey`,
        ))
    return createHmac("sha256", key).update(JSON.stringify(content)).digest("hex")
  }

  /** What follows a variable's name in `env`. */
  variable(path: string, value: EnvValue): Input<Core.EnvVar> {
    if (typeof value === "string") {
      // Before "(" it is the escape of a reference. Anywhere else it is more likely part of a password.
      return /\$\$(?!\()/.test(value)
        ? refuse(path, 'Kubernetes would turn its "$$" into "$": write { literal: text } to keep the text as it is')
        : { value }
    }
    if (typeof value !== "object" || value === null)
      return refuse(path, `expected a string, but got ${describeType(value)}`)
    if ("metadata" in value) return refuse(path, "name one of its keys: { from, key }")
    if ("literal" in value) {
      const { literal } = fieldsAt(path, value, ["literal"])
      return typeof literal === "string"
        ? { value: literal.replaceAll("$", () => "$$") }
        : refuse(path, "literal must be a string")
    }
    if (!("from" in value)) return { valueFrom: value }
    const { from, key, optional } = fieldsAt(path, value, ["from", "key", "optional"])
    const reference = { name: this.#use(`${path}.from`, from), key: textAt(`${path}.key`, key), optional }
    if (!optional && !Object.hasOwn(contentOf(from), key)) {
      return refuse(path, `${from.kind} ${show(reference.name)} has no key ${show(key)}`)
    }
    return { valueFrom: from.kind === "Secret" ? { secretKeyRef: reference } : { configMapKeyRef: reference } }
  }

  /** An entry of `envFrom`. */
  variables(path: string, source: Config | Input<Core.EnvFromSource>): Input<Core.EnvFromSource> {
    if (!("metadata" in objectAt(path, source))) return source as Input<Core.EnvFromSource>
    const reference = { name: this.#use(path, source as Config) }
    return (source as Config).kind === "Secret" ? { secretRef: reference } : { configMapRef: reference }
  }

  #volumeOf(path: string, source: Source): Volume {
    if (source.kind === "PersistentVolumeClaim") {
      const claimName = this.#nameOf(path, source)
      return { name: volumeName("claim", claimName), persistentVolumeClaim: { claimName } }
    }
    const name = this.#use(path, source)
    return source.kind === "Secret"
      ? { name: volumeName("secret", name), secret: { secretName: name } }
      : { name: volumeName("configmap", name), configMap: { name } }
  }

  /** Adds a volume, and returns its name. */
  volume(path: string, source: Source | Volume): string {
    const volume =
      "metadata" in objectAt(path, source) ? this.#volumeOf(path, source as Source) : { ...(source as Volume) }
    const name = textAt(`${path}.name`, volume.name)
    const other = this.#volumes.get(name)
    if (other !== undefined && !Equal.equals(other, volume))
      return refuse(path, `another volume is named ${show(name)}`)
    this.#volumes.set(name, volume)
    return name
  }

  get volumes(): ReadonlyArray<Volume> {
    return [...this.#volumes.values()]
  }

  /** Changes when the content of a ConfigMap or a Secret does. It is `undefined` if the pod uses none. */
  get checksum(): string | undefined {
    return this.#contents.size === 0 ? undefined : hash("sha256", JSON.stringify([...this.#contents].toSorted(byKey)))
  }
}
