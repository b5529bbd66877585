component.invalid/no-sections: d:agenda is empty, and the plan has no section pages or kickers for it to list
component.invalid/no-sections.hint: add <d:item title="...">...</d:item>
component.adjusted/latex: "${latex}$ is shown as plain words, since its LaTeX cannot be read: {reason}"
component.adjusted/latex.hint: use standard maths commands, with every {{ closed; or write \$ for a dollar sign
attribute.click: write "each" for its parts one by one, "next" for a click of its own, or the click's number
component.invalid/click: <{name}> cannot have d:click="{value}"
