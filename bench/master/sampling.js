import { gard } from '@holmgang/rules/gard/system'
import { percentile, sum } from '../harness/numbers.js'

/** With the margin of its 95% interval, after Agresti and Coull, which is not zero when every fight is won. */
export function shareOf(won, fights) {
  const centre = (won + 2) / (fights + 4)
  return { share: won / fights, margin: 1.96 * Math.sqrt((centre * (1 - centre)) / (fights + 4)) }
}

/**
 * Gard, with each of the master's choices timed in ms. The clock also counts other programs' turns,
 * and the CPU time also counts Node's other threads, so the lesser is the nearer.
 */
export function timing(times) {
  function pilot(style, ...asked) {
    if (style !== 'master') return gard.pilot(style, ...asked)
    const [used, began] = [process.cpuUsage(), performance.now()]
    const answer = gard.pilot(style, ...asked)
    const [elapsed, { user, system }] = [performance.now() - began, process.cpuUsage(used)]
    times.push(Math.min(elapsed, (user + system) / 1000))
    return answer
  }
  return { ...gard, pilot }
}

export function summaryOf(times) {
  return {
    count: times.length,
    firstMs: times[0],
    meanMs: sum(times) / times.length,
    p99Ms: percentile(times, 99),
    longestMs: times.reduce((longest, time) => Math.max(longest, time)),
  }
}
