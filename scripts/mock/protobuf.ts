// Writes the field numbers of the built-in types, from the gzipped descriptors that the kube-apiserver binary embeds.
import { readFileSync } from "node:fs"
import { inflateRawSync } from "node:zlib"
import { ControlPlane } from "@kubeverb/testing"
import * as Effect from "effect/Effect"
import { definitions } from "../../packages/apiserver/src/generated/schemas.ts"
import type { Field, MessageType } from "../../packages/apiserver/src/protobuf/decodeProtobuf.ts"
import { jsonForms } from "../../packages/apiserver/src/protobuf/jsonForms.ts"
import { readFields } from "../../packages/apiserver/src/protobuf/wire.ts"
import { write } from "./output.ts"

const all = (message: Buffer, number: number) =>
  [...readFields(message)].filter(([it]) => it === number).map(([, value]) => value as Buffer)
const text = (message: Buffer, number: number) => String(all(message, number)[0] ?? "")

/** `.k8s.io.api.core.v1.Pod` as OpenAPI has it. */
const openApiName = (name: string) => name.replace(".k8s.io.", "io.k8s.").replace("_", "-")

/** The descriptor of each message, by its name. */
const readDescriptors = (binary: Buffer): Map<string, Buffer> => {
  const header = Buffer.from("1f8b08000000000002ff", "hex")
  const found = new Map<string, Buffer>()
  for (let at = binary.indexOf(header); at >= 0; at = binary.indexOf(header, at + 1)) {
    const file = inflateRawSync(binary.subarray(at + header.length, at + 200_000))
    if (!file.subarray(0, 20).includes("k8s.io/")) continue
    for (const message of all(file, 4)) found.set(openApiName(`.${text(file, 2)}.${text(message, 1)}`), message)
  }
  return found
}

const descriptors = readDescriptors(readFileSync(await Effect.runPromise(ControlPlane.locate("kube-apiserver"))))
const names = Object.keys(definitions).filter((name) => descriptors.has(name) && !name.endsWith("List"))

/** By the numbers of `FieldDescriptorProto.Type`. */
const scalars: Record<string, string> = { 1: "double", 3: "int", 5: "int", 8: "bool", 9: "string", 12: "bytes" }

const typeOf = (field: Buffer): Field[1] => {
  const name = openApiName(text(field, 6))
  if (name && !names.includes(name)) names.push(name)
  return scalars[text(field, 5)] ?? names.indexOf(name)
}

const plain = (name: string) => name.replace(/\W/g, "").toLowerCase()

/** The OpenAPI properties that hold the fields of each type that JSON inlines. */
const inlinedIn = new Map<string | undefined, object>()

const describe = (name: string): MessageType => {
  const message = descriptors.get(name) as Buffer
  const hasOwnForm = (name.split(".").at(-1) ?? "") in jsonForms
  const properties = hasOwnForm ? undefined : (JSON.parse(definitions[name] ?? "{}").properties ?? inlinedIn.get(name))
  const fields = all(message, 2).map((field) => {
    const own = text(field, 1)
    const json = properties ? (Object.keys(properties).find((it) => plain(it) === plain(own)) ?? "") : own
    const mapEntry = all(message, 3).find((it) => text(field, 6).endsWith(`.${text(it, 1)}`))
    const type = typeOf(mapEntry ? (all(mapEntry, 2)[1] as Buffer) : field)
    const many = mapEntry ? ["map"] : text(field, 4) === "3" ? ["list"] : []
    if (!json && (typeof type === "string" || many.length > 0)) throw new Error(`OpenAPI has no ${name}.${own}`)
    if (!json) inlinedIn.set(names[type as number], properties)
    return [text(field, 3), [json, type, ...many]]
  })
  return [name, Object.fromEntries(fields)]
}

const lines: Array<string> = []
// Describing a message can add the types of its fields to `names`.
for (const name of names) lines.push(JSON.stringify(describe(name)))
write(
  "protobuf.ts",
  `\n/** Each \`MessageType\`, as JSON. */\nexport const messages: string = \`[\n${lines.join(",\n")}\n]\`\n`,
)
