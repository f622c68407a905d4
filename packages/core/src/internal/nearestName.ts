const pairsOf = (name: string): Set<string> => {
  const text = `^${name.toLowerCase().replace(/[-_]/g, "")}$`
  return new Set(Array.from({ length: text.length - 1 }, (_, index) => text.slice(index, index + 2)))
}

/** The name that `given` was most likely meant to be, if any is close: Dice's coefficient of their pairs of letters. */
export const nearestName = (given: string, names: ReadonlyArray<string>): string | undefined => {
  const wanted = pairsOf(given.slice(0, 100))
  const scored = names.map((name) => {
    const pairs = pairsOf(name)
    const shared = [...pairs].filter((pair) => wanted.has(pair)).length
    return { name, score: (2 * shared) / (pairs.size + wanted.size) }
  })
  return scored.filter(({ score }) => score >= 0.45).sort((a, b) => b.score - a.score)[0]?.name
}
