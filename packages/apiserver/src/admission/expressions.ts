// The CEL expressions of admission policies and of match conditions: what they may name, and their compilation.
import * as Result from "effect/Result"
import { compile, type Program } from "../cel/Program.ts"
import { dyn, objectType, parseTypes, showType, type, type Type } from "../cel/Type.ts"

const fields = (scalars: Readonly<Record<string, string>>, objects: Readonly<Record<string, Type>> = {}): Type =>
  objectType([
    ...Object.entries(scalars).map(([name, text]) => [name, parseTypes(text)[0] ?? dyn] as const),
    ...Object.entries(objects),
  ])

const kind = fields({ group: "string", version: "string", kind: "string" })
const resource = fields({ group: "string", version: "string", resource: "string" })
const userInfo = fields({
  username: "string",
  uid: "string",
  groups: "list<string>",
  extra: "map<string, list<string>>",
})

const request = fields(
  {
    name: "string",
    namespace: "string",
    operation: "string",
    subResource: "string",
    requestSubResource: "string",
    dryRun: "bool",
    options: "dyn",
  },
  { kind, resource, requestKind: kind, requestResource: resource, userInfo },
)

const metadata = fields({
  name: "string",
  generateName: "string",
  namespace: "string",
  labels: "map<string, string>",
  annotations: "map<string, string>",
  UID: "string",
  creationTimestamp: "dyn",
  deletionTimestamp: "dyn",
  deletionGracePeriodSeconds: "int",
  generation: "int",
  resourceVersion: "string",
  finalizers: "list<string>",
})

/** The variables that an expression may name, with their types. */
export type Declarations = ReadonlyMap<string, Type>

/** What every expression may name. A policy adds `params` and `variables`. */
export const requestDeclarations: Declarations = new Map([
  ["object", dyn],
  ["oldObject", dyn],
  ["request", request],
  ["namespaceObject", fields({ spec: "dyn", status: "dyn" }, { metadata })],
  ["authorizer", type("Authorizer")],
  ["authorizer.requestResource", type("ResourceCheck")],
])

/** Compiles an expression whose type must be one of `results`, if any are given. */
export const compileExpression = (
  source: string,
  declarations: Declarations,
  ...results: ReadonlyArray<string>
): Result.Result<Program, string> =>
  compile(source, declarations).pipe(
    Result.mapError((problem) => `compilation failed: ${problem}`),
    Result.flatMap((program) =>
      results.length === 0 || results.includes(program.type.name)
        ? Result.succeed(program)
        : Result.fail(`must evaluate to ${results.join(" or ")} but got ${showType(program.type)}`),
    ),
  )
