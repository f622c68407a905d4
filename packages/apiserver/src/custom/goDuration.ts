const goSyntax = /^[+-]?(?:0|(?:(?:\d+(?:\.\d*)?|\.\d+)(?:[nuµm]s|[smh]))+)$/

/** The spellings of each unit, the Go unit that it is counted in, and how many of those it is. */
const units: ReadonlyArray<readonly [spellings: RegExp, unit: string, factor: bigint]> = [
  [/^(?:ns$|nano)/, "ns", 1n],
  [/^(?:[uµ]s$|micro)/, "us", 1n],
  [/^(?:ms$|milli)/, "ms", 1n],
  [/^(?:s$|sec)/, "s", 1n],
  [/^(?:m$|min)/, "m", 1n],
  [/^(?:hr?$|hour)/, "h", 1n],
  [/^(?:d$|day)/, "h", 24n],
  [/^(?:wk?$|week)/, "h", 168n],
]

/** A string of the OpenAPI format `duration`, such as `90m`, `1d` or `3 weeks`, in Go's syntax. `undefined` if it is none. */
export const goDuration = (text: string): string | undefined => {
  if (goSyntax.test(text)) return text
  const parts = [...text.toLowerCase().matchAll(/(?<!\d)(\d+)\s*([a-zµ]+)/g)].flatMap(([, count = "", name = ""]) =>
    units.filter(([spellings]) => spellings.test(name)).map(([, unit, factor]) => `${BigInt(count) * factor}${unit}`),
  )
  return parts.join("") || undefined
}
