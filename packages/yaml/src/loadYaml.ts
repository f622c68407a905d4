import type * as Yaml from "yaml"
import requireYaml from "./library.cjs"

type Library = Omit<typeof Yaml, "default">

let loaded: Library | undefined

/** The yaml library. The first call loads it. */
export const loadYaml = (): Library => (loaded ??= requireYaml())
