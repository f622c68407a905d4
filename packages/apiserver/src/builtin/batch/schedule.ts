import { goSyntax } from "../../custom/formats.ts"

interface Field {
  readonly least: number
  readonly most: number
  readonly names?: ReadonlyArray<string>
}

const fields: ReadonlyArray<Field> = [
  { least: 0, most: 59 },
  { least: 0, most: 23 },
  { least: 1, most: 31 },
  { least: 1, most: 12, names: "jan feb mar apr may jun jul aug sep oct nov dec".split(" ") },
  { least: 0, most: 6, names: "sun mon tue wed thu fri sat".split(" ") },
]

const descriptors = new Set(["@yearly", "@annually", "@monthly", "@weekly", "@daily", "@midnight", "@hourly"])

/** A number, or why the text is none. */
const read = (text: string, { least, names = [] }: Partial<Field> = {}): number | string => {
  if (names.includes(text.toLowerCase())) return names.indexOf(text.toLowerCase()) + (least ?? 0)
  if (/^\+?\d+$/.test(text)) return Number(text)
  return `failed to parse int from ${text}: strconv.Atoi: parsing ${JSON.stringify(text)}: invalid syntax`
}

const rangeProblem = (text: string, field: Field): string | undefined => {
  const [range = "", every = "1", ...slashes] = text.split("/")
  const [from = "", to, ...hyphens] = range.split("-")
  const isAll = from === "*" || from === "?"
  const start = isAll ? field.least : read(from, field)
  if (typeof start === "string") return start
  if (hyphens.length > 0 && !isAll) return `too many hyphens: ${text}`
  const end = isAll || (to === undefined && text.includes("/")) ? field.most : read(to ?? from, field)
  if (typeof end === "string") return end
  if (slashes.length > 0) return `too many slashes: ${text}`
  const step = read(every)
  if (typeof step === "string") return step
  if (start < field.least) return `beginning of range (${start}) below minimum (${field.least}): ${text}`
  if (end > field.most) return `end of range (${end}) above maximum (${field.most}): ${text}`
  if (start > end) return `beginning of range (${start}) beyond end of range (${end}): ${text}`
  return step === 0 ? `step of range should be a positive number: ${text}` : undefined
}

/** Says what is wrong with a CronJob's schedule, in the server's words. */
export const cronSchedule = (value: string): Array<string> => {
  const schedule = value.replace(/^(?:CRON_)?TZ=\S* +/, "")
  if (schedule.startsWith("@every ")) {
    const length = schedule.slice("@every ".length)
    return goSyntax.test(length)
      ? []
      : [`failed to parse duration ${schedule}: time: invalid duration ${JSON.stringify(length)}`]
  }
  if (schedule.startsWith("@")) return descriptors.has(schedule) ? [] : [`unrecognized descriptor: ${schedule}`]
  const parts = schedule.match(/\S+/g) ?? []
  if (parts.length !== fields.length) return [`expected exactly 5 fields, found ${parts.length}: [${parts.join(" ")}]`]
  return fields
    .flatMap(
      (field, index) => parts[index]?.match(/[^,]+/g)?.flatMap((range) => rangeProblem(range, field) ?? []) ?? [],
    )
    .slice(0, 1)
}
