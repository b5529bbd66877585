summary.long: the summary has {count} words
summary.long.hint: keep to {most}
report.secret: the report names the password
