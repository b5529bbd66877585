title: The original
action: check_original
gates: [original]
