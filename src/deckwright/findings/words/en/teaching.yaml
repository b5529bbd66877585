component.invalid/no-sections: d:agenda is empty, and the plan has no section pages or kickers for it to list
component.invalid/no-sections.hint: add <d:item title="...">...</d:item>
