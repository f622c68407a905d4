// Runs one client's operator until every Site has had a turn: worker.js CLIENT SETTINGS
const [client, json] = process.argv.slice(2)
const settings = JSON.parse(json)
const { run } = await import(`./${client}.js`)

const done = new Set()
const counts = { writes: 0, gets: 0 }
const [cpuBefore, wallBefore] = [process.cpuUsage(), performance.now()]
await run(settings, {
  onRequest: (method, name) => (method !== "GET" ? counts.writes++ : name && counts.gets++),
  onTurn: (name) => {
    if (done.has(name) || done.add(name).size < settings.objects) return
    const { user, system } = process.cpuUsage(cpuBefore)
    const result = { cpu: (user + system) / 1000, wall: performance.now() - wallBefore, ...counts }
    process.stdout.write(JSON.stringify(result), () => process.exit())
  },
})
