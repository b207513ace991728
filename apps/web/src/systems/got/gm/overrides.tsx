import type { FighterId } from '@holmgang/rules'
import { LONGEST_HARM, MOST_HARMS } from '@holmgang/rules/got'
import { X } from 'lucide-react'
import { useState } from 'react'
import { Button } from '../../../ui/button'
import { Form } from '../../../ui/forms/form'
import { TextField } from '../../../ui/forms/text-field'
import { type Fight, rule } from '../fight'
import Intent from '../sheet/intent'
import { t } from '../words'

export default function Overrides({ fight, fighter }: { fight: Fight; fighter: FighterId }) {
  const [text, setText] = useState('')
  const harms = fight.scene.fighters[fighter]?.known?.sheet.harms ?? []
  const harm = async () => (await rule(fight, { type: 'harm', fighter, text })) && setText('')
  return (
    <>
      <Form className="row fields" onSend={harm}>
        <TextField label={t('telling.harm')} maxLength={LONGEST_HARM} value={text} onChange={setText} />
        <Button type="submit" disabled={!text.trim() || harms.length >= MOST_HARMS}>
          {t('harms.add')}
        </Button>
        <Intent fight={fight} fighter={fighter} />
      </Form>
      {harms.length > 0 && (
        // New buttons, or a double click would take two harms that read the same for one.
        <div key={harms.length} className="row">
          {[...harms.entries()].map(([index, one]) => (
            <Button
              key={index}
              aria-label={t('gm.heal', one)}
              onClick={() => rule(fight, { type: 'heal', fighter, index })}
            >
              {one.text} <X size={15} />
            </Button>
          ))}
        </div>
      )}
    </>
  )
}
