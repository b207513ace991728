import type { Gear } from '@holmgang/rules'
import { FlaskConical, Pencil, Trash2 } from 'lucide-react'
import { useState } from 'react'
import type { GearScreens, Stock } from '../contract/stock'
import { send } from '../table/store'
import { Button } from '../ui/button'
import { ConfirmButton, DialogButton } from '../ui/dialog'
import { Form } from '../ui/forms/form'
import { t as common } from '../words'
import { useOwnGear } from './own-gear'
import { StockDialog } from './stock-dialog'
import { t } from './words'
import './armoury.css'

/** The table's own gear, under the rules that it plays. */
export function Armoury({ onClose }: { onClose(): void }) {
  return (
    <StockDialog title={() => t('armoury.title')} onClose={onClose}>
      {({ stock, gear }) => (gear ? <Racks stock={stock} gear={gear} /> : <p>{t('armoury.noGear')}</p>)}
    </StockDialog>
  )
}

interface RackProps {
  stock: Stock
  gear: GearScreens
}

function Racks(props: RackProps) {
  const all = useOwnGear(props.stock.system.id)
  return (
    <>
      <p className="muted">{t('armoury.about')}</p>
      {props.gear.kinds.map(({ title, add, fresh }) => {
        const items = all.filter(({ kind }) => kind === fresh.kind)
        return (
          <section key={fresh.kind} className="rack" aria-label={title}>
            <div className="row">
              <h3 className="caption">{title}</h3>
              <DialogButton wide title={add}>
                {(close) => <GearForm {...props} isNew item={fresh} onSaved={close} />}
              </DialogButton>
            </div>
            {items.length === 0 && <p className="muted">{t('armoury.empty')}</p>}
            <ul>
              {items.map((item) => (
                <Entry key={item.name} {...props} item={item} />
              ))}
            </ul>
          </section>
        )
      })}
    </>
  )
}

function Entry({ item, ...props }: RackProps & { item: Gear }) {
  const { stock, gear } = props
  const name = gear.titleOf(item.name)
  const [tryIt, edit, remove] = [
    t('armoury.tryNamed', { name }),
    common('library.edit', { name }),
    common('library.remove', { name }),
  ]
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
          <gear.Trial item={item} stock={stock} />
        </DialogButton>
        <DialogButton wide className="button quiet" title={edit} label={edit} face={<Pencil size={17} />}>
          {(close) => <GearForm {...props} isNew={false} item={item} onSaved={close} />}
        </DialogButton>
        <ConfirmButton
          className="button quiet"
          title={remove}
          label={remove}
          face={<Trash2 size={17} />}
          warning={t('armoury.removeWarning')}
          onConfirm={() => send({ type: 'removeGear', system: stock.system.id, kind: item.kind, name: item.name })}
        />
      </span>
    </li>
  )
}

function GearForm(props: RackProps & { item: Gear; isNew: boolean; onSaved(): void }) {
  const { stock, gear, isNew, onSaved } = props
  const system = stock.system.id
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
