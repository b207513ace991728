import type { OwnPrompt } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import type { Harm, PostView } from '@holmgang/rules/got'
import { needsApproval, OUTCOMES } from '@holmgang/rules/got'
import { answer } from '../../../prompts/answers'
import { type Fight, fieldIn, isTelling, latestBy, optionsIn, type PromptProps } from '../fight'
import { useStoredDraft } from '../stored-draft'

export type TellingDraft = ReturnType<typeof useTelling>

/** A telling in the making. It is kept after it is sent too, so that an undo or a correction brings the words back. */
export function useTelling({ fight, prompt }: PromptProps) {
  const post = latestBy(fight, prompt.fighter)
  const [draft, change] = useTyped(fight, prompt.fighter, post)
  const given = offeredOf(draft, prompt, post)
  const harms = [given.suffers, given.inflicts].filter((text) => text.trim()).length

  return {
    post,
    given,
    change,
    harms,
    isBlank: !given.telling.trim() && given.outcome === 'other' && given.felled.length + harms === 0,
    send() {
      // Words that were carried over now belong to this post, and are not carried to the next.
      change({})
      answer(prompt, Object.fromEntries(Object.entries(given).filter(([name]) => fieldIn(prompt, name))))
    },
  }
}

/** A post with what has been typed for it in this browser, and not posted. */
export function useWithDraft(fight: Fight, post: PostView): PostView {
  const { fighter } = post.roll
  const [draft] = useTyped(fight, fighter, post)
  const text = draft.telling.trim() || undefined
  const prompt = fight.prompts.find((open) => open.fighter === fighter && isTelling(open))
  if (!prompt || post !== latestBy(fight, fighter)) {
    // The GM may have skipped a telling that was half written.
    return post.telling?.text ? post : { ...post, telling: { felled: [], ...post.telling, text } }
  }

  const { outcome, felled, suffers, inflicts, victim } = offeredOf(draft, prompt, post)
  const harm = (to: FighterId, words: string): Harm[] => {
    const waits = needsApproval(fight.scene.settings, fighter, { id: to, side: fight.scene.fighters[to]?.side })
    return words.trim() ? [{ fighter: to, text: words.trim(), verdict: waits ? 'waiting' : 'written' }] : []
  }
  const judged = post.harms.filter(({ verdict }) => verdict !== 'waiting')
  return {
    ...post,
    telling: { text, outcome: OUTCOMES.find((one) => one === outcome), felled },
    harms: [...judged, ...harm(fighter, suffers), ...harm(victim, inflicts)],
  }
}

type Typed = ReturnType<typeof useTyped>[0]

function useTyped(fight: Fight, fighter: FighterId, post: PostView | undefined) {
  const { posts, posted } = fight.scene
  // An undone roll may be made again under another number, when someone else has posted first.
  function wasUndone(stamp: string) {
    const [inFight, number = 0] = stamp.split('.').map(Number)
    const roller = posts[number]?.roll.fighter
    return inFight === fight.number && (number > posted || (!!roller && roller !== fighter))
  }
  const blank = {
    telling: post?.telling?.text ?? '',
    outcome: '',
    felled: [] as string[],
    suffers: '',
    inflicts: '',
    victim: '',
  }
  const isOpen = !!post && !post.isTold && post === latestBy(fight, fighter)
  return useStoredDraft(
    `telling:${fighter}`,
    `${fight.number}.${post?.roll.number}`,
    blank,
    isOpen ? wasUndone : undefined,
  )
}

/** A correction may have changed the options, and a harm that has been judged is not to be dealt twice. */
function offeredOf(draft: Typed, prompt: OwnPrompt, post: PostView | undefined): Typed {
  const offered = (name: string, option: string) => optionsIn(prompt, name).includes(option)
  const fresh = (name: 'suffers' | 'inflicts') => {
    const isJudged = post?.harms.some(({ text, verdict }) => text === draft[name].trim() && verdict !== 'waiting')
    return fieldIn(prompt, name) && !isJudged ? draft[name] : ''
  }
  return {
    telling: draft.telling,
    outcome: offered('outcome', draft.outcome) ? draft.outcome : 'other',
    felled: draft.felled.filter((id) => offered('felled', id)),
    suffers: fresh('suffers'),
    inflicts: fresh('inflicts'),
    victim: offered('victim', draft.victim) ? draft.victim : (optionsIn(prompt, 'victim')[0] ?? ''),
  }
}
