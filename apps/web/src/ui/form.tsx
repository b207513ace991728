import type { ComponentProps } from 'react'

/** A form that is handled on the page, and never sent anywhere by the browser. */
export function Form({ onSend, ...form }: ComponentProps<'form'> & { onSend(): void }) {
  return (
    <form
      {...form}
      onSubmit={(event) => {
        event.preventDefault()
        // React hands a form in a nested dialog to its parents too.
        event.stopPropagation()
        onSend()
      }}
    />
  )
}
