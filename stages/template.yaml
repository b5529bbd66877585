title: Template
action: check_template
reads: ["templates/template.pptx"]
gates: [template]
