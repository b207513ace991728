import { Fragment, useLayoutEffect, useRef, useState } from 'react'
import type { Caption } from './caption'

/** The sizes of type for a last sentence that is still too long, as one with two long names can be. */
const SMALLER = ['0.86em', '0.74em']

/**
 * The fullest of some captions that fits the box which clips it. It halves its way there before the browser paints,
 * so a result costs three or four layouts of that box. Other captions need another `key`.
 */
export function Fitted({ captions }: { captions: readonly Caption[] }) {
  const words = useRef<HTMLSpanElement>(null)
  const barest = captions.length - 1
  const last = barest + SMALLER.length
  const [[least, most], setRange] = useState([0, last] as readonly [number, number])
  const tried = Math.floor((least + most) / 2)

  useLayoutEffect(() => {
    if (least < most && words.current) setRange(fits(words.current) ? [least, tried] : [tried + 1, most])
  }, [least, most, tried])

  useLayoutEffect(() => {
    const box = words.current && boxOf(words.current)
    if (!box) return
    const sizeOf = () => `${box.clientWidth} ${box.clientHeight} ${document.fonts.status}`
    let size = sizeOf()
    const refit = () => {
      if (size !== sizeOf()) setRange([0, last])
      size = sizeOf()
    }
    const observer = new ResizeObserver(refit)
    observer.observe(box)
    document.fonts.addEventListener('loadingdone', refit)
    return () => {
      observer.disconnect()
      document.fonts.removeEventListener('loadingdone', refit)
    }
  }, [last])

  return (
    <span
      ref={words}
      className="fitted"
      style={{ display: 'block', fontSize: SMALLER[tried - barest - 1], overflowWrap: 'anywhere' }}
    >
      {captions[Math.min(tried, barest)]?.map(({ key, plain, stressed }) => (
        <Fragment key={key}>
          {plain} {stressed && <b>{stressed}</b>}{' '}
        </Fragment>
      ))}
    </span>
  )
}

function boxOf(words: HTMLElement): HTMLElement | null {
  let box = words.parentElement
  while (box && getComputedStyle(box).overflowY === 'visible') box = box.parentElement
  return box
}

function fits(words: HTMLElement): boolean {
  const box = boxOf(words)
  if (!box) return true
  const { paddingTop, paddingBottom } = getComputedStyle(box)
  return words.offsetHeight <= box.clientHeight - Number.parseFloat(paddingTop) - Number.parseFloat(paddingBottom)
}
