failures:
  summary-due:
    {summary: A summary is due., codes: [summary.missing, summary.stale, work.redo], blocking: true,
     recovery: {write: 1}, intervention: none, resume: summarise}
  summary-long:
    {summary: A summary is too long., codes: [summary.long], blocking: true,
     recovery: {repair: 2}, intervention: decide, resume: summarise}
  hand-edit:
    {summary: A person's summary fails., codes: [work.hand-edit], blocking: true,
     recovery: {}, intervention: decide, resume: here}
  unapproved:
    {summary: Nobody has approved., codes: [summaries.unapproved, summaries.changed], blocking: true,
     recovery: {}, intervention: decide, resume: approve}
  report-due:
    {summary: The report is due., codes: [report.missing, report.stale], blocking: true,
     recovery: {rederive: 1}, intervention: none, resume: publish}
  report-secret:
    {summary: The report gives a secret away., codes: [report.secret], blocking: true,
     recovery: {rederive: 1}, intervention: repair, resume: summarise}
