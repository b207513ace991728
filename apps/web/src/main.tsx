import '@fontsource-variable/alegreya'
import '@fontsource-variable/source-sans-3'
import './styles/theme.css'
import './styles/base.css'
import './styles/controls.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './app'
import { loadAppWords } from './words'

loadAppWords().then(() => {
  createRoot(document.getElementById('app') as HTMLElement).render(
    <StrictMode>
      <App />
    </StrictMode>,
  )
})
