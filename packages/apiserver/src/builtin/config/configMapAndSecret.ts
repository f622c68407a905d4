import type { ConfigMap, Secret } from "@kubeverb/kinds/core/v1"
import * as Result from "effect/Result"
import { entry, isEmpty, same } from "../../json.ts"
import { formatted, immutable } from "../checks.ts"
import { type Errors, forbidden, invalid, required, tooLong } from "../FieldError.ts"
import { dataKey } from "../formats.ts"
import type { Rules } from "../Rules.ts"

const sizeLimit = 1024 * 1024

const sizeOf = (data: Readonly<Record<string, string>> = {}, encoding: "utf8" | "base64"): number =>
  Object.values(data).reduce((size, value) => size + Buffer.byteLength(value, encoding), 0)

function* validateKeys(field: string, data: Readonly<Record<string, string>> = {}): Errors {
  for (const key of Object.keys(data)) yield* formatted(`${field}[${key}]`, key, dataKey)
}

function* validateFrozen<T extends ConfigMap | Secret>(
  object: T,
  old: T | undefined,
  fields: Array<keyof T & string>,
): Errors {
  for (const field of old?.immutable ? fields : []) {
    if (!same(object[field], old?.[field])) yield forbidden(field, "field is immutable when `immutable` is set")
  }
}

/** The rules of a ConfigMap. */
export const configMap: Rules<ConfigMap> = {
  keepsEmpty: [["binaryData"]],
  *validate(object, old) {
    const { data = {}, binaryData } = object
    yield* validateFrozen(object, old, ["immutable", "data", "binaryData"])
    yield* validateKeys("data", data)
    for (const key of Object.keys(data)) {
      if (entry(binaryData, key) !== undefined)
        yield invalid(`data[${key}]`, key, "duplicate of key present in binaryData")
    }
    yield* validateKeys("binaryData", binaryData)
    if (sizeOf(data, "utf8") + sizeOf(binaryData, "base64") > sizeLimit) yield tooLong("[]", sizeLimit)
  },
}

function* validateDockerConfig(key: string, encoded: string | undefined): Errors {
  if (encoded === undefined) return yield required(`data[${key}]`)
  const parsed = Result.try((): unknown => JSON.parse(Buffer.from(encoded, "base64").toString()))
  if (Result.isFailure(parsed) || typeof parsed.success !== "object" || Array.isArray(parsed.success)) {
    yield invalid(`data[${key}]`, "<secret contents redacted>", "must be a JSON object")
  }
}

function* validateSecretType({ type, data = {}, metadata }: Secret): Errors {
  const missing = (...keys: ReadonlyArray<string>): Array<string> => keys.filter((key) => data[key] === undefined)
  const need = (keys: ReadonlyArray<string>): Errors => keys.map((key) => required(`data[${key}]`))
  const account = "kubernetes.io/service-account.name"
  switch (type) {
    case "kubernetes.io/service-account-token":
      return yield* metadata.annotations?.[account] ? [] : [required(`metadata.annotations[${account}]`)]
    case "kubernetes.io/dockercfg":
      return yield* validateDockerConfig(".dockercfg", data[".dockercfg"])
    case "kubernetes.io/dockerconfigjson":
      return yield* validateDockerConfig(".dockerconfigjson", data[".dockerconfigjson"])
    case "kubernetes.io/basic-auth":
      return yield* need(missing("username", "password").length === 2 ? ["username", "password"] : [])
    case "kubernetes.io/ssh-auth":
      return yield* need(data["ssh-privatekey"] ? [] : ["ssh-privatekey"])
    case "kubernetes.io/tls":
      return yield* need(missing("tls.crt", "tls.key"))
  }
}

/** The rules of a Secret. */
export const secret: Rules<Secret> = {
  keepsEmpty: [["data"]],
  defaults(object) {
    object.type ||= "Opaque"
    const plain = Object.entries(object.stringData ?? {})
    const encoded = Object.fromEntries(plain.map(([key, text]) => [key, Buffer.from(text).toString("base64")]))
    if (!isEmpty(encoded)) object.data = { ...object.data, ...encoded }
    delete object.stringData
  },
  *validate(object, old) {
    if (old) yield* immutable("type", object.type, old.type)
    yield* validateFrozen(object, old, ["immutable", "data"])
    yield* validateKeys("data", object.data)
    if (sizeOf(object.data, "base64") > sizeLimit) yield tooLong("data", sizeLimit)
    yield* validateSecretType(object)
  },
  *warnings({ type, data }) {
    if (type !== "kubernetes.io/tls") return
    const isPem = (key: string): boolean => Buffer.from(data?.[key] ?? "", "base64").includes("-----BEGIN ")
    if (!isPem("tls.crt")) yield "tls: failed to find any PEM data in certificate input"
    else if (!isPem("tls.key")) yield "tls: failed to find any PEM data in key input"
  },
  fields: { type: ({ type = "" }) => type },
}
