import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { startPostgres } from '../scripts/postgres.js'
import { playToTheEnd } from './support/duel'
import { Server } from './support/server'
import { button, giveOrders, heading, linkOf, setNumber, startSample } from './support/table'
import { test as base, expect, PHONE } from './support/test'

/** A load balancer on loopback, which sends each connection to the first of its servers that answers. */
async function openBalancer(servers) {
  const balancer = createServer(async (near) => {
    near.on('error', () => {})
    for (const { url } of servers) {
      const far = connect(Number(new URL(url).port), '127.0.0.1')
      if (!(await once(far, 'connect').catch(() => false))) continue
      far.on('error', () => near.destroy())
      return near.pipe(far).pipe(near)
    }
    near.destroy()
  })
  await once(balancer.listen(0, '127.0.0.1'), 'listening')
  return { url: `http://127.0.0.1:${balancer.address().port}/`, close: () => balancer.close() }
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  pair: async ({}, use) => {
    const postgres = await startPostgres()
    const servers = await Promise.all([1, 2].map(() => new Server().start({ DATABASE_URL: postgres.url })))
    const doors = await Promise.all([servers, servers.toReversed()].map(openBalancer))
    await use({ servers, doors })
    for (const door of doors) door.close()
    await Promise.all(servers.map((server) => server.remove()))
    await postgres.stop()
  },
})

test.use({ losesConnection: true })

test('P11: a duel across two servers goes on to its end when one of them is killed in mid-round', async ({
  open,
  pair,
}) => {
  const { servers, doors } = pair
  const gm = await startSample(open, doors[0].url)
  const path = new URL(await linkOf(gm, 'Player link')).pathname
  const [arve, erik] = await Promise.all(doors.map(({ url }) => open(PHONE, new URL(path, url).href)))
  for (const [phone, name] of [
    [arve, 'Arve'],
    [erik, 'Erik'],
  ]) {
    await button(phone, name).tap()
    await giveOrders(phone, 'Always attack', 'Always defend')
  }
  await button(arve, 'Advance').tap()
  await expect(erik.getByText('Arve has played. Your card.')).toBeVisible()

  // The GM and Arve were on the first.
  await servers[0].kill()
  await button(erik, 'Advance').tap()
  for (const screen of [gm, arve, erik]) await expect(heading(screen, 'Round 2')).toBeVisible()
  await expect(gm.getByRole('complementary', { name: 'Roster' })).not.toContainText('asleep')

  for (const name of ['Arve', 'Erik']) {
    await setNumber(gm, `${name}’s Guard`, 0)
    await setNumber(gm, `${name}’s body points`, 2)
  }
  await playToTheEnd([arve, erik].map((phone) => ({ phone, card: 'Advance' })))
  await expect(gm.getByRole('heading', { name: /wins$/ })).toBeVisible()
})
