import { type Kind, LargeIntegers } from "@kubeverb/core"
import { withParser } from "@kubeverb/core/internal"

/**
 * The same kind, but verbs return its objects with each integer past 2^53 as a `JSON.rawJSON` of its digits. As
 * numbers, two that differ only in their last digit would compare as equal.
 */
export const withExactIntegers = <K extends Kind>(kind: K): K => withParser(kind, LargeIntegers.parseExactly)
