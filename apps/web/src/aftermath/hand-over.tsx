import type { AftermathView, Veteran } from '@holmgang/protocol'
import type { Gear } from '@holmgang/rules'
import { useState } from 'react'
import { useScreens } from '../contract/screens'
import { useOwnGear } from '../library/stock'
import { send } from '../table/store'
import { Button } from '../ui/button'
import { DialogButton } from '../ui/dialog'
import { Form } from '../ui/forms/form'
import { Options, Select } from '../ui/forms/options'
import { t } from './words'

interface HandOverProps {
  aftermath: AftermathView
  /** Those whom the viewer may act for. */
  givers: readonly Veteran[]
  takers: readonly Veteran[]
}

interface Offer {
  readonly key: string
  /** Left out for the table's armoury. */
  readonly from: Veteran | undefined
  readonly item: Gear
  readonly takers: readonly Veteran[]
}

/** The armoury comes first, and then the spoils of the fallen. */
export function HandOver({ aftermath: { fight, system }, givers, takers: all }: HandOverProps) {
  const armoury = useOwnGear(system)
  function offer(from: Veteran | undefined, item: Gear): Offer[] {
    const has = ({ condition }: Veteran) =>
      condition?.gear.some(({ kind, name }) => kind === item.kind && name === item.name)
    const takers = all.filter((one) => !from || !has(one))
    return takers.length > 0 ? [{ key: `${from?.id} ${item.kind} ${item.name}`, from, item, takers }] : []
  }
  const fallenFirst = givers.toSorted((one, other) => Number(all.includes(one)) - Number(all.includes(other)))
  const offers = [
    ...armoury.flatMap((item) => offer(undefined, item)),
    ...fallenFirst.flatMap((giver) => giver.condition?.gear.flatMap((item) => offer(giver, item)) ?? []),
  ]
  const [first] = offers
  if (!first) return null
  return (
    <DialogButton title={t('gear.title')}>
      {(close) => <Gift fight={fight} offers={offers} first={first} onDone={close} />}
    </DialogButton>
  )
}

function Gift({ fight, offers, first, onDone }: { fight: number; offers: Offer[]; first: Offer; onDone(): void }) {
  const { gearTitle } = useScreens()
  const [picked, pick] = useState<{ offer?: string; taker?: string }>({})
  const { key, from, item, takers } = offers.find((offer) => offer.key === picked.offer) ?? first
  const to = (takers.find(({ id }) => id === picked.taker) ?? takers[0])?.id ?? ''
  const titles = new Map(
    offers.map((offer) => [
      offer.key,
      t('gear.from', { item: gearTitle(offer.item.name), name: offer.from?.name ?? t('gear.armoury') }),
    ]),
  )
  const handOver = async () =>
    (await send({ type: 'handOver', fight, from: from?.id, to, kind: item.kind, name: item.name })) && onDone()
  return (
    <Form className="stack" onSend={handOver}>
      <Select
        label={t('gear.what')}
        options={[...titles.keys()]}
        value={key}
        titleOf={(offer) => titles.get(offer) ?? ''}
        onChange={(offer) => pick({ ...picked, offer })}
      />
      <Options
        label={t('gear.to')}
        options={takers.map(({ id }) => id)}
        value={to}
        titleOf={(taker) => takers.find(({ id }) => id === taker)?.name}
        onChange={(taker) => pick({ ...picked, taker })}
      />
      <Button type="submit" look="primary large">
        {t('gear.send')}
      </Button>
    </Form>
  )
}
