import type { Gear } from '@holmgang/rules'
import { FlaskConical } from 'lucide-react'
import { type ComponentType, useState } from 'react'
import { useScreens } from '../contract/screens'
import type { GearScreens, Stock } from '../contract/stock'
import { EditButton, RemoveButton } from '../referee/row-buttons'
import { send } from '../table/store'
import { Button } from '../ui/button'
import { DialogButton } from '../ui/dialog'
import { Form } from '../ui/forms/form'
import { t as common } from '../words'
import { useGearScreens, useOwnGear, useStock } from './stock'
import { t } from './words'
import './armoury.css'

export { loadWords } from './words'

interface ArmouryProps {
  /** The lab on one item. It is handed in, since the library and the lab share a layer. */
  Trial: ComponentType<{ item: Gear; stock: Stock }>
}

interface RackProps {
  system: string
  gear: GearScreens
}

/** The table's own gear, under the rules that it plays. */
export default function Armoury({ Trial }: ArmouryProps) {
  const system = useStock().system.id
  const gear = useGearScreens()
  const all = useOwnGear(system)
  if (!gear) return null
  const rack = { system, gear }
  return (
    <>
      <p className="muted">{t('armoury.about')}</p>
      {gear.kinds.map(({ title, add, fresh }) => {
        const items = all.filter(({ kind }) => kind === fresh.kind)
        return (
          <section key={fresh.kind} className="rack" aria-label={title}>
            <div className="row">
              <h3 className="caption">{title}</h3>
              <DialogButton wide title={add}>
                {(close) => <GearForm {...rack} isNew item={fresh} onSaved={close} />}
              </DialogButton>
            </div>
            {items.length === 0 && <p className="muted">{t('armoury.empty')}</p>}
            <ul>
              {items.map((item) => (
                <Entry key={item.name} {...rack} item={item} Trial={Trial} />
              ))}
            </ul>
          </section>
        )
      })}
    </>
  )
}

function Entry({ item, Trial, ...rack }: ArmouryProps & RackProps & { item: Gear }) {
  const { system, gear } = rack
  const name = useScreens().gearTitle(item.name)
  const stock = useStock()
  const tryIt = t('armoury.tryNamed', { name })
  return (
    <li>
      <span className="rack-label">
        <span className="name">{name}</span> <small className="muted">{gear.summaryOf(item)}</small>
      </span>
      <span className="rack-tools">
        <DialogButton
          wide
          className="button quiet"
          title={tryIt}
          label={tryIt}
          face={
            <>
              <FlaskConical size={17} />
              {t('armoury.tryIt')}
            </>
          }
        >
          <p className="muted">{t('armoury.trial')}</p>
          <Trial item={item} stock={stock} />
        </DialogButton>
        <EditButton name={name}>
          {(close) => <GearForm {...rack} isNew={false} item={item} onSaved={close} />}
        </EditButton>
        <RemoveButton
          name={name}
          warning={t('armoury.removeWarning')}
          onConfirm={() => send({ type: 'removeGear', system, kind: item.kind, name: item.name })}
        />
      </span>
    </li>
  )
}

function GearForm(props: RackProps & { item: Gear; isNew: boolean; onSaved(): void }) {
  const { system, gear, isNew, onSaved } = props
  const [first] = useState(props.item)
  const [item, setItem] = useState(first)
  const replaces = isNew ? undefined : first.name
  // The server would let it take its namesake's place. They are counted as the form opens, since a saved item
  // arrives before its form has closed.
  const [others] = useState(useOwnGear(system).filter(({ kind, name }) => kind === first.kind && name !== replaces))
  const isTwin = others.some(({ name }) => name === item.name.trim())
  return (
    <Form
      className="stack"
      isEdited={item !== first}
      onSend={async () => (await send({ type: 'saveGear', system, item, replaces })) && onSaved()}
    >
      <gear.Fields item={item} isNew={isNew} nameProblem={isTwin ? t('armoury.twin') : undefined} onChange={setItem} />
      {!isNew && <p className="muted">{t('armoury.changed')}</p>}
      <div className="row end dialog-actions">
        <Button type="submit" look="primary large">
          {common('sheet.save')}
        </Button>
      </div>
    </Form>
  )
}
