/** Hands the user a file. */
export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name })
  link.click()
  // The browser reads it after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}

export function FileButton({ label, look = '', onFile }: { label: string; look?: string; onFile(file: File): void }) {
  return (
    <label className={`button ${look}`}>
      {label}
      <input
        type="file"
        onChange={({ target }) => {
          const file = target.files?.[0]
          if (file) onFile(file)
          // Or the same file, mended and picked again, would count as no change.
          target.value = ''
        }}
      />
    </label>
  )
}
