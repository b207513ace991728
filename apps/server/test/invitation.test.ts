import { expect, test } from 'vitest'
import { openServer, openTable } from './harness'

test('P12, P17 a spectator has the code and the server’s addresses only while the GM puts the invitation up', async () => {
  const table = await openTable({ server: await openServer({ env: { PUBLIC_URL: 'http://holmgang.test' } }) })
  const spectator = await table.spectator()
  const seen = async () => {
    const { code, inviting } = await spectator.caughtUp()
    return [code, inviting, await spectator.link.addresses()]
  }
  expect(await seen()).toEqual([undefined, undefined, []])
  await table.gm.must({ type: 'showInvitation', shown: true })
  expect(await seen()).toEqual([table.gm.view.code, true, ['http://holmgang.test']])
  await table.gm.must({ type: 'showInvitation', shown: false })
  expect(await seen()).toEqual([undefined, undefined, []])
})
