export interface Group {
  readonly title: string
  readonly bars: ReadonlyArray<{ readonly client: string; readonly ratio: number }>
}

const [width, left, barHeight] = [720, 250, 18]

/** Horizontal bars of CPU time, each group relative to bare undici, on one linear scale. */
export const chart = (groups: ReadonlyArray<Group>): string => {
  const scale = (width - left - 60) / Math.max(...groups.flatMap(({ bars }) => bars.map(({ ratio }) => ratio)))
  let y = 36
  const shapes = groups.flatMap(({ title, bars }) => {
    const heading = `<text x="12" y="${(y += 14) + 13}" font-weight="bold">${title}</text>`
    const rows = bars.map(({ client, ratio }) => {
      const top = (y += barHeight) - barHeight
      return (
        `<text x="${left - 8}" y="${top + 13}" text-anchor="end">${client}</text>` +
        `<rect x="${left}" y="${top + 2}" width="${(ratio * scale).toFixed(1)}" height="14" fill="${client === "kubeverb" ? "#2563eb" : "#9ca3af"}"/>` +
        `<text x="${(left + ratio * scale + 6).toFixed(1)}" y="${top + 13}">${ratio.toFixed(2)}×</text>`
      )
    })
    return [heading, ...rows]
  })
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${y + 16}" font-family="sans-serif" font-size="13">`,
    `<rect width="100%" height="100%" fill="white"/>`,
    `<text x="12" y="24" font-size="15" font-weight="bold">Client CPU time, relative to bare undici (less is better)</text>`,
    ...shapes,
    "</svg>\n",
  ].join("\n")
}
