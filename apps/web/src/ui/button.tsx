import type { ComponentProps } from 'react'

/** `look` is any of primary, quiet, danger and large. */
export function Button({ look = '', ...button }: ComponentProps<'button'> & { look?: string }) {
  return <button type="button" className={`button ${look}`.trim()} {...button} />
}
