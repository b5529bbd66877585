title: Wording
action: check_wording
reads: ["original.pptx", "svg_output/*.svg"]
gates: [wording]
optional: true
