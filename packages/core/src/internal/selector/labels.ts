import * as Result from "effect/Result"
import { show } from "../json.ts"
import { isLabelKey, labelValue } from "./format.ts"

/** One requirement of a label selector. `app=web` is `In` with one value, and `app!=web` is `NotIn`. */
export interface LabelRequirement {
  readonly key: string
  readonly operator: "In" | "NotIn" | "Exists" | "DoesNotExist" | "Gt" | "Lt"
  readonly values: ReadonlyArray<string>
}

/** The tokens that are still to be read, the next one last. */
type Tokens = Array<string>

const isSymbol = (token: string | undefined): boolean => token === undefined || /^[!=(),<>]/.test(token)
const isInteger = (text: string | undefined): text is string => /^[+-]?\d{1,19}$/.test(text ?? "")
const unparsable = (why: string): SyntaxError => new SyntaxError(`unable to parse requirement: ${why}`)

const readValue = (tokens: Tokens): Array<string> => [isSymbol(tokens.at(-1)) ? "" : (tokens.pop() ?? "")]

const readSet = (tokens: Tokens): Array<string> => {
  if (tokens.at(-1) !== "(") throw unparsable(`found '${tokens.at(-1) ?? ""}' expected: '('`)
  const values: Array<string> = []
  for (let token = tokens.pop(); token !== ")";) {
    values.push(...readValue(tokens))
    token = tokens.pop()
    if (token !== "," && token !== ")") throw unparsable(`found '${token ?? ""}', expected: ',' or ')'`)
  }
  return values
}

const readBound = (tokens: Tokens): Array<string> => {
  const [bound] = readValue(tokens)
  if (isInteger(bound)) return [bound]
  const rule = "for 'Gt', 'Lt' operators, the value must be an integer"
  throw unparsable(`values[0]: Invalid value: ${JSON.stringify(bound)}: ${rule}`)
}

const operators = new Map<string, [LabelRequirement["operator"], (tokens: Tokens) => Array<string>]>([
  ["in", ["In", readSet]],
  ["notin", ["NotIn", readSet]],
  ["=", ["In", readValue]],
  ["==", ["In", readValue]],
  ["!=", ["NotIn", readValue]],
  [">", ["Gt", readBound]],
  ["<", ["Lt", readBound]],
])

const readRequirement = (tokens: Tokens): LabelRequirement => {
  const isNegated = tokens.at(-1) === "!" && tokens.pop() !== undefined
  const key = tokens.pop() ?? ""
  if (key === "" || isSymbol(key)) throw unparsable(`found '${key}', expected: identifier`)
  if (isNegated) return { key, operator: "DoesNotExist", values: [] }
  if ((tokens.at(-1) ?? ",") === ",") return { key, operator: "Exists", values: [] }
  const token = tokens.pop() ?? ""
  const [operator, readValues] = operators.get(token) ?? []
  if (!operator || !readValues) throw unparsable(`found '${token}', expected: in, notin, =, ==, !=, gt, lt`)
  return { key, operator, values: readValues(tokens) }
}

/** Reads kubectl's syntax. An empty selector has no requirements. */
export const readLabels = (selector: string): Result.Result<ReadonlyArray<LabelRequirement>, string> =>
  Result.try({
    try: () => {
      const tokens: Tokens = (selector.match(/[!=]=|[!=(),<>]|[^\s!=(),<>]+/g) ?? []).reverse()
      const requirements = tokens.length === 0 ? [] : [readRequirement(tokens)]
      while (tokens.length > 0) {
        const token = tokens.pop()
        if (token !== ",") throw new SyntaxError(`found '${token}', expected: ',' or 'end of string'`)
        requirements.push(readRequirement(tokens))
      }
      return requirements
    },
    catch: (error) => (error as SyntaxError).message,
  })

/** Refuses a key or a value that no label could have, as the server would. */
export const validateLabels = (
  requirements: ReadonlyArray<LabelRequirement>,
): Result.Result<ReadonlyArray<LabelRequirement>, string> => {
  for (const { key, values } of requirements) {
    if (!isLabelKey(key)) return Result.fail(`${show(key)} cannot be the key of a label`)
    const bad = values.find((value) => !labelValue.test(value))
    if (bad !== undefined) return Result.fail(`the label ${show(key)} cannot have the value ${show(bad)}`)
  }
  return Result.succeed(requirements)
}

export const meetsLabel = (
  { key, operator, values }: LabelRequirement,
  labels: Readonly<Record<string, string>> | undefined,
): boolean => {
  const value = labels && Object.hasOwn(labels, key) ? labels[key] : undefined
  switch (operator) {
    case "In":
      return value !== undefined && values.includes(value)
    case "NotIn":
      return value === undefined || !values.includes(value)
    case "Exists":
      return value !== undefined
    case "DoesNotExist":
      return value === undefined
    case "Gt":
      return isInteger(value) && isInteger(values[0]) && BigInt(value) > BigInt(values[0])
    case "Lt":
      return isInteger(value) && isInteger(values[0]) && BigInt(value) < BigInt(values[0])
  }
}
