title: Glossary
action: check_glossary
reads: [translation.md]
gates: [words]
