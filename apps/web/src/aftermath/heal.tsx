import type { Veteran } from '@holmgang/protocol'
import type { Usable } from '@holmgang/rules'
import { useState } from 'react'
import { useScreens } from '../contract/screens'
import { send } from '../table/store'
import { Button } from '../ui/button'
import { DialogButton } from '../ui/dialog'
import { Form } from '../ui/forms/form'
import { Options } from '../ui/forms/options'
import { barText } from '../ui/forms/points'
import { t } from './words'

interface HealProps {
  fight: number
  /** Those whom the viewer may act for. */
  healers: readonly Veteran[]
  patients: readonly Veteran[]
}

interface Cure {
  readonly key: string
  readonly healer: Veteran
  readonly remedy: Usable
  readonly patients: readonly Veteran[]
}

const shareOf = ({ condition }: Veteran) => (condition?.health ? condition.health.now / condition.health.full : 1)

/** It is there while someone has a remedy left, and someone whom it reaches is hurt. */
export function Heal({ fight, healers, patients: all }: HealProps) {
  const worstFirst = all.filter((one) => shareOf(one) < 1).sort((one, other) => shareOf(one) - shareOf(other))
  const cures = healers
    .filter((healer) => healer.status !== 'dead' && !healer.extra && shareOf(healer) > 0)
    .flatMap((healer) =>
      (healer.condition?.uses ?? []).flatMap((remedy): Cure[] => {
        const patients = worstFirst.filter(({ id }) => remedy.heals === 'anyone' || id === healer.id)
        const isOfUse = remedy.heals && remedy.uses?.now !== 0 && patients.length > 0
        return isOfUse ? [{ key: `${healer.id} ${remedy.name}`, healer, remedy, patients }] : []
      }),
    )
  const [first] = cures
  if (!first) return null
  return (
    <DialogButton title={t('heal.title')} className="button primary">
      {(close) => <Treatment fight={fight} cures={cures} first={first} onDone={close} />}
    </DialogButton>
  )
}

function Treatment({ fight, cures, first, onDone }: { fight: number; cures: Cure[]; first: Cure; onDone(): void }) {
  const { gearTitle } = useScreens()
  const usesText = ({ name, uses }: Usable) => (uses ? t('left', { name: gearTitle(name), ...uses }) : gearTitle(name))
  const [picked, pick] = useState<{ cure?: string; patient?: string }>({})
  const { key, healer, remedy, patients } = cures.find((cure) => cure.key === picked.cure) ?? first
  const target = (patients.find(({ id }) => id === picked.patient) ?? patients[0])?.id
  const cureTitles = new Map(cures.map((cure) => [cure.key, `${cure.healer.name} · ${usesText(cure.remedy)}`]))
  const patientTitles = new Map(
    patients.map(({ id, name, condition }) => [id, `${name} ${condition?.health ? barText(condition.health) : ''}`]),
  )
  const heal = async () =>
    (await send({ type: 'heal', fight, fighter: healer.id, remedy: remedy.name, target })) && onDone()
  return (
    <Form className="stack" onSend={heal}>
      <Options
        label={t('heal.remedy')}
        options={[...cureTitles.keys()]}
        value={key}
        titleOf={(cure) => cureTitles.get(cure)}
        onChange={(cure) => pick({ ...picked, cure })}
      />
      <Options
        label={t('heal.whom')}
        options={[...patientTitles.keys()]}
        value={target}
        titleOf={(patient) => patientTitles.get(patient)}
        onChange={(patient) => pick({ ...picked, patient })}
      />
      <Button type="submit" look="primary large">
        {t('heal.send')}
      </Button>
    </Form>
  )
}
