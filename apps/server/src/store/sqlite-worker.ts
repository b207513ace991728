import { workerData } from 'node:worker_threads'
import { openSqlite } from './sqlite'
import { serveStore } from './sqlite-thread'

serveStore(() => openSqlite(workerData))
