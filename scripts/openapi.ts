import { execFileSync } from "node:child_process"
import { ControlPlane } from "@kubeverb/testing"
import * as Effect from "effect/Effect"

/** The parts of an OpenAPI schema that the generators read. */
export interface OpenApiSchema {
  readonly $ref?: string
  readonly allOf?: ReadonlyArray<OpenApiSchema>
  readonly oneOf?: ReadonlyArray<OpenApiSchema>
  readonly type?: string
  readonly format?: string
  readonly enum?: ReadonlyArray<unknown>
  readonly required?: ReadonlyArray<string>
  readonly items?: OpenApiSchema
  readonly properties?: Readonly<Record<string, OpenApiSchema>>
  readonly additionalProperties?: OpenApiSchema
  readonly "x-kubernetes-group-version-kind"?: ReadonlyArray<{ group: string; version: string; kind: string }>
  readonly [marker: string]: unknown
}

/** GETs a path of the server, as JSON. */
export type Read = <A>(path: string) => A

/** Starts a real control plane for as long as `generate` runs. */
export const withServer = (generate: (read: Read) => void): Promise<void> =>
  Effect.gen(function* () {
    const { kubeconfig } = yield* ControlPlane.start()
    const kubectl = yield* ControlPlane.locate("kubectl")
    generate((path) => {
      const flags = ["--kubeconfig", kubeconfig, "get", "--raw", path]
      return JSON.parse(execFileSync(kubectl, flags, { encoding: "utf8", maxBuffer: Infinity }))
    })
  }).pipe(Effect.scoped, Effect.runPromise)

/** Every served group and version, as `api/v1` or `apis/apps/v1`, in the server's order of preference. */
export const groupVersionPaths = (read: Read): Array<string> => [
  "api/v1",
  ...read<{ groups: Array<{ versions: Array<{ groupVersion: string }> }> }>("/apis").groups.flatMap(({ versions }) =>
    versions.map(({ groupVersion }) => `apis/${groupVersion}`),
  ),
]

/** Every schema of the server, by its full name. */
export const readSchemas = (read: Read): Record<string, OpenApiSchema> =>
  Object.fromEntries(
    groupVersionPaths(read).flatMap((path) =>
      Object.entries(
        read<{ components: { schemas: Record<string, OpenApiSchema> } }>(`/openapi/v3/${path}`).components.schemas,
      ),
    ),
  )
