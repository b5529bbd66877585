title: Claims on the pages
action: judge_pages
reads: ["svg_output/*.svg", "notes/*.md", validation/fact_check.json]
gates: [claims]
optional: true
