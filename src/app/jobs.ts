import { exportJob } from './export/job'
import { actionOddsJob, choiceOddsJob, diceOddsJob, fairJob, forecastJob } from './odds/jobs'
import { campaignFileJob } from './transfer/job'
import { examplesJob } from './workshop/examples'

const jobs = {
  actionOdds: actionOddsJob,
  choiceOdds: choiceOddsJob,
  diceOdds: diceOddsJob,
  forecast: forecastJob,
  fair: fairJob,
  examples: examplesJob,
  export: exportJob,
  campaignFile: campaignFileJob,
}

export type JobName = keyof typeof jobs
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0]
export type JobResult<Name extends JobName> = ReturnType<(typeof jobs)[Name]>
export type JobProgress<Name extends JobName> = (typeof jobs)[Name] extends (
  input: never,
  report: (progress: infer Progress) => void,
) => unknown
  ? Progress
  : never

/** All the work that is done off the main thread. A job may refuse, as a handler does. */
export const JOBS = jobs as {
  [Name in JobName]: (input: JobInput<Name>, report: (progress: JobProgress<Name>) => void) => JobResult<Name>
}

export interface JobOptions<Name extends JobName> {
  /** Stops the job wherever it is, and makes it throw. Whatever it was writing is the caller's to remove. */
  signal?: AbortSignal
  onProgress?: (progress: JobProgress<Name>) => void
}

/** Runs a job in a worker, without waiting for any other. It settles after the job's last progress and last write. */
export type RunJob = <Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  options?: JobOptions<Name>,
) => Promise<JobResult<Name>>
