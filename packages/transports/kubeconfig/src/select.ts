import { show } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import { KubeconfigError } from "./KubeconfigError.ts"
import type { Merged } from "./load.ts"
import type { Read, Section } from "./Section.ts"

/** A context, and what it names. */
export interface Selection {
  readonly context: Section
  readonly cluster: Section
  readonly user: Section | undefined
}

const listed = (entries: ReadonlyMap<string, Section>): string => {
  const names = [...entries.keys()].map((name) => JSON.stringify(name))
  if (names.length === 0) return "there are none"
  return `there are: ${names.slice(0, 20).join(", ")}${names.length > 20 ? ", …" : ""}`
}

/** The entry that a field names. */
const follow = (from: Section, key: string, list: string, entries: ReadonlyMap<string, Section>): Read<Section> =>
  Effect.flatMap(from.required(key), (name) => {
    const entry = entries.get(name)
    if (entry !== undefined) return Effect.succeed(entry)
    return from.error(key, `is ${JSON.stringify(name)}, which is not among the ${list} (${listed(entries)})`)
  })

const findContext = ({ files, current, context: contexts }: Merged, name: string | undefined): Read<Section> => {
  if (!name && current) return follow(current, "current-context", "contexts", contexts)
  const context = name ? contexts.get(name) : undefined
  if (context !== undefined) return Effect.succeed(context)
  const field = name ? "contexts" : "current-context"
  const problem = name ? `has none named ${show(name)}` : "is not set, and no context was asked for"
  const message = `${files.join(", ")}: ${field} ${problem} (${listed(contexts)})`
  return Effect.fail(new KubeconfigError({ file: files[0], field, message }))
}

export const select = Effect.fnUntraced(function* (
  merged: Merged,
  name: string | undefined,
): Effect.fn.Return<Selection, KubeconfigError> {
  const context = yield* findContext(merged, name)
  return {
    context,
    cluster: yield* follow(context, "cluster", "clusters", merged.cluster),
    user: context.has("user") ? yield* follow(context, "user", "users", merged.user) : undefined,
  }
})
